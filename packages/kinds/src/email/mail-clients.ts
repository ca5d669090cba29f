const WEB_AND_PHONES = ['desktop-webmail', 'ios', 'android']

/** The mail clients that caniemail.com has tested on most features: each family, and its platforms. */
const PLATFORMS = {
  aol: WEB_AND_PHONES,
  'apple-mail': ['macos', 'ios'],
  fastmail: ['desktop-webmail'],
  gmail: [...WEB_AND_PHONES, 'mobile-webmail'],
  gmx: WEB_AND_PHONES,
  hey: ['desktop-webmail'],
  'ionos-1and1': ['desktop-webmail', 'android'],
  laposte: ['desktop-webmail'],
  'mail-ru': ['desktop-webmail'],
  orange: WEB_AND_PHONES,
  outlook: ['windows', 'windows-mail', 'macos', 'outlook-com', 'ios', 'android'],
  protonmail: WEB_AND_PHONES,
  'samsung-email': ['android'],
  sfr: WEB_AND_PHONES,
  thunderbird: ['macos'],
  'web-de': WEB_AND_PHONES,
  yahoo: WEB_AND_PHONES,
}

export const MAIL_CLIENT_FAMILIES = Object.keys(PLATFORMS)

/** Such as `outlook.windows`. */
export const MAIL_CLIENTS = Object.entries(PLATFORMS).flatMap(([family, platforms]) =>
  platforms.map((platform) => `${family}.${platform}`),
)
