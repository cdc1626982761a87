import type { JSX } from "preact";
import type { ViewProps } from "./view";

/** These come and go during a game, so they stand below the touch pad, which must not move under a finger. */
export function Notices({ arcade: { session }, t }: ViewProps): JSX.Element {
  const notices = [session?.notice, session?.play.status.notice].filter((notice) => !!notice);
  return (
    <div role="status" class="notices stack">
      {notices.map((notice) => (
        <p key={notice.text} class="notice">
          {t(notice)}
        </p>
      ))}
    </div>
  );
}
