// What the build cannot find out by itself about the bundle's contents.

const WITH_HTML_PARSER = 'It comes with each version of htmlparser2.'

/** Libraries that may be bundled in two versions, and why. */
export const TWO_VERSIONS = {
  htmlparser2: 'mailparser imports version 10, and the mail sink reads HTML with version 12.',
  'dom-serializer': WITH_HTML_PARSER,
  domelementtype: WITH_HTML_PARSER,
  domhandler: WITH_HTML_PARSER,
  domutils: WITH_HTML_PARSER,
  entities: 'Each htmlparser2 and each dom-serializer needs a version of its own.',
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
  'packages/mail/src/checks/caniemail.json': {
    name: 'Can I email (caniemail.com)',
    version: '2026-05-13',
    license: 'MIT',
    noticeFile: 'scripts/bundle/caniemail-license.txt',
  },
}

/** Bundled files that are not code, yet are this project's own work and need no notice. */
export const OWN_DATA = ['package.json']
