export const OWN_PATH = /^\/mirrors\/([0-9a-f]{32}|default(?=\/|$))\/?/

/** Under a mirror's name: where `sinkbox mcp --mirror` lists its tools, and posts a call to one. */
export const TOOLS_PATH = '/$tools'

export const mountFor = (key: string) => `/mirrors/${key}`
