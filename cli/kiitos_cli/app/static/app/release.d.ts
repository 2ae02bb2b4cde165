// `kiitos app` writes release.js, which names one version and lists its files.

export const VERSION: string;
export const FILES: Record<string, { size: number; sha256?: string }>;
