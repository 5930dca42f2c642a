export function requireKnownNode(): void;
