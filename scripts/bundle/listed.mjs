// What the build cannot find out by itself about the bundle's contents.

/** Libraries that may be bundled in two versions, and why. */
export const TWO_VERSIONS = {
  entities: 'htmlparser2 needs version 8, and the dom-serializer below it needs version 9.',
  nodemailer: 'smtp-server pins an older version than the one that the mail sink reads addresses with.',
}

/**
 * Data sets that are kept among the sources, by path.
 * @type {Record<string, { name: string, version: string, license: string, noticeFile: string }>}
 */
export const DATA_SETS = {
  // The version is `process.versions.cldr` where scripts/currency-data.ts ran. The notice is that of cldr-core 48.0.0.
  'packages/core/src/money/cldr.json': {
    name: 'Unicode CLDR',
    version: '48.0',
    license: 'Unicode-3.0',
    noticeFile: 'scripts/bundle/cldr-license.txt',
  },
}

/** Bundled files that are not code, yet are this project's own work and need no notice. */
export const OWN_DATA = ['package.json']
