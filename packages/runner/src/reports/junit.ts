import { escapeHtml, printable } from '@sinkbox/core'

export interface Suite {
  name: string
  seconds: number
  /** `failure` and `skipped` say why. */
  cases: { name: string; failure?: string; skipped?: string }[]
}

const xml = (text: string) =>
  escapeHtml(
    text
      .split('\n')
      .map(printable)
      .join('\n')
      .replace(/[\ufffe\uffff]|\p{Cs}/gu, '?'),
  )

function caseText(suite: string, { name, failure, skipped }: Suite['cases'][number]): string {
  const inside =
    failure !== undefined
      ? `<failure message="${xml(failure.split('\n', 1).join(''))}">${xml(failure)}</failure>`
      : skipped !== undefined
        ? `<skipped message="${xml(skipped)}"/>`
        : ''
  return `    <testcase classname="${xml(suite)}" name="${xml(name)}">${inside}</testcase>\n`
}

export function junitText(suites: Suite[]): string {
  const texts = suites.map(({ name, seconds, cases }) => {
    const failures = cases.filter(({ failure }) => failure !== undefined).length
    const counts = `tests="${cases.length}" failures="${failures}" time="${seconds}"`
    return `  <testsuite name="${xml(name)}" ${counts}>\n${cases.map((each) => caseText(name, each)).join('')}  </testsuite>\n`
  })
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="sinkbox">\n${texts.join('')}</testsuites>\n`
}
