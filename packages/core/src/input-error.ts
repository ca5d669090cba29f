/** Something that the caller got wrong. The message names the cause and is safe to show. */
export class InputError extends Error {
  override name = 'InputError'
}
