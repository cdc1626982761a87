/** Direction marks, soft hyphens and the like. Joiners and flag tags can spell a sheet's name, so there they stay. */
const INVISIBLE = /(^|[ -~])\p{Cf}+|(?!\p{Join_Control}|[\u{e0020}-\u{e007f}])\p{Cf}/gu;
const BEFORE_CODE = /^[\s\p{P}\p{S}]+/u;
/** With nothing opened before the code, a bracket or an exclamation mark may be the end of a sheet's name. */
const AFTER_BARE_CODE = /[\s.。,;、`\p{Quotation_Mark}]+$/u;
const AFTER_CODE = /[\s.。,;、!?…*_>`\p{Pe}\p{Quotation_Mark}]+$/u;

/** A game code without what it picked up on its way through a chat, a mail, a cell or an address bar. */
export function bareCode(text: string): string {
  const visible = text
    .replace(INVISIBLE, "$1")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .trim();
  const isWrapped = BEFORE_CODE.test(visible) || /#|%23/.test(visible);
  const code = visible.replace(BEFORE_CODE, "").replace(isWrapped ? AFTER_CODE : AFTER_BARE_CODE, "");

  // A browser takes an unencoded #SEED for the fragment, so other parameters may stand in between.
  const [, linked, seed = ""] = /^(?:[^=?]*\?(?:[^#]*?&)?)?play=([^&#]+)[^#]*(#[^&]*)?/.exec(code) ?? [];
  if (linked) return bareCode(percentDecoded(linked.replaceAll("+", " ")) + seed);

  // A code's own escapes come only after an equals sign, and never end it.
  const decoded = /^[^=]*%/.test(code) ? percentDecoded(code) : code;
  return decoded === code ? code.replace(/^([^#]*)%23(\d+)$/, "$1#$2") : bareCode(decoded);
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // A lone percent sign, as in "100% fun", stands for itself.
  }
}
