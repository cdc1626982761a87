import type { JSX } from "preact";
import type { Controls } from "../controls";
import { ConditionsMenu } from "./conditions-menu";
import { leaveFocus } from "./focus";
import "./page.css";
import { TaskPane } from "./task-pane";

/** All of the page but the workbook and its shapes. */
export function Page({ controls }: { controls: Controls }): JSX.Element {
  const { host, pane, notice } = controls;
  return (
    <div class="page" data-theme={host.conditions.theme}>
      <header class="title-bar" onMouseDown={leaveFocus}>
        <h1>Sheet Arcade</h1>
        <p>This is a preview, not Excel: the real add-in on a stand-in workbook.</p>
        <button popovertarget="conditions" class={controls.isTroubled() ? "troubled" : ""}>
          Conditions
        </button>
        <ConditionsMenu controls={controls} />
        <button popovertarget="reset">Reset workbook</button>
        <div id="reset" class="menu" popover="auto">
          <p>This deletes every sheet, with the saved games, levels and scores on them.</p>
          <button onClick={() => controls.resetWorkbook()}>Delete everything</button>{" "}
          <button popovertarget="reset" popovertargetaction="hide">
            Cancel
          </button>
        </div>
        <button
          aria-pressed={pane.open}
          onClick={() => (pane.open ? controls.closePane() : controls.reopenPane())}
        >
          Show task pane
        </button>
      </header>
      {pane.open && (
        <TaskPane
          address={pane.address}
          visit={pane.visit}
          connect={() => host.connect()}
          close={() => controls.closePane()}
        />
      )}
      <div class="notice" role="status" onMouseDown={leaveFocus}>
        {notice}
        {notice && <button onClick={() => controls.say("")}>OK</button>}
      </div>
    </div>
  );
}
