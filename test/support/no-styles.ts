/** Jest loads this in place of a style sheet, which a game's panel brings with it. */
export {};
