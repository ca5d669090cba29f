import addressParser from 'nodemailer/lib/addressparser'

/** The addresses in a header's value, such as `Ann <ann@example.test>, bob@example.test`. */
export function addressesIn(value: string): string[] {
  return addressParser(value, { flatten: true }).flatMap(({ address }) => address || [])
}
