/** What well-known credentials look like, by what to call them. */
export const KEY_SHAPES: Record<string, RegExp> = {
  'a Stripe key': /[sr]k_(?:live|test)_\w{20,}/,
  'a webhook signing secret': /whsec_[\w+/]{24,}/,
  'an AWS access key': /(?:AKIA|ASIA)[A-Z2-7]{16}/,
  'a GitHub token': /gh[pousr]_[A-Za-z0-9]{36}|github_pat_\w{40,}/,
  'a Slack token': /xox[abprs]-\d[\w-]{15,}/,
  'a model API key': /(?<![a-z])sk-(?:(?:ant|proj)-[\w-]{32,}|[A-Za-z0-9]{40,})/,
  'a SendGrid key': /SG\.[\w-]{22}\.[\w-]{43}/,
  'a Resend key': /(?<![a-z])re_[A-Za-z0-9]{8,9}_[A-Za-z0-9]{24}/,
  'a Google API key': /AIza[\w-]{35}/,
  'a private key': /-----BEGIN[ +][A-Z +]{0,20}PRIVATE[ +]KEY-----/,
}
