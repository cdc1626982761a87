export function correctLexer(_lexer: unknown): void {}
