/** The oldest Excel that has sheet custom properties, which mark our sheets. The manifest asks for the same. */
export const LEAST_API = "1.12";

export type Host =
  | { readonly kind: "none" | "too-old"; readonly language?: string }
  | {
      readonly kind: "excel";
      readonly language: string;
      /** Keeps apart the storage of different sites that embed the same add-in. Windows has none. */
      readonly partition: string;
    };

/** Outside Office the library may never become ready, and without a network it is not there at all. */
export async function findHost(): Promise<Host> {
  if (typeof Office === "undefined") return { kind: "none" };
  const { host } = await Office.onReady();
  if (host !== Office.HostType.Excel) return { kind: "none" };
  const { requirements, displayLanguage: language, partitionKey } = Office.context;
  if (!requirements.isSetSupported("ExcelApi", LEAST_API)) return { kind: "too-old", language };
  return { kind: "excel", language, partition: partitionKey ?? "" };
}

/** Whether Office itself is dark, judged by its background. Undefined where the host does not say. */
export function officeIsDark(): boolean | undefined {
  try {
    const colour = Office.context.officeTheme.bodyBackgroundColor;
    const channels = /^#?(\w\w)(\w\w)(\w\w)$/.exec(colour)?.slice(1);
    return channels && channels.reduce((sum, channel) => sum + parseInt(channel, 16), 0) < 3 * 128;
  } catch {
    return undefined;
  }
}
