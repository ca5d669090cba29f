// The benchmark's mail: a receipt of 10 kB, in quoted-printable text and table-based HTML.
import nodemailer from 'nodemailer'

const GOODS = 'Walnut tray,Linen apron,Brass lamp,Wool throw,Clay teapot,Cork mat,Steel whisk,Glass carafe'.split(',')
const PROSE = [
  'Thank you for shopping with us. We have looked at your return, and the money is on its way back to the card that you paid with. Most banks show it within five working days, though some take up to ten.',
  'You don’t need to do anything else. If the refund hasn’t arrived by then, reply to this message and we will ask the bank where it is. Please keep this receipt until the amount shows on your statement.',
  'Anything that you kept is still covered by our two-year guarantee. Care guides for wood, wool and clay are on our site, along with the addresses of workshops that mend what we sell.',
  'We send this message to everyone who returns an order. It is not marketing, so it has no way to unsubscribe, but you can choose which other messages you get in the settings of your account.',
]
const CELL = 'style="padding:8px 12px;border-bottom:1px solid #e5e5e5;font-size:14px;color:#333333"'
const PARAGRAPH = 'style="margin:0 0 16px;font-family:Helvetica,Arial,sans-serif;font-size:16px;line-height:24px"'
const items = [...GOODS, ...GOODS, ...GOODS.slice(0, 3)].map((name, n) => ({ name, price: `$${n + 3}.50` }))

export const addressOf = (n: number) => `user${n}@example.test`
export const phraseOf = (n: number) => `ticket ${String(n).padStart(8, '0')}`

export const letterOf = (n: number) => ({
  from: 'Shop <shop@example.test>',
  to: addressOf(n),
  subject: 'Your refund',
  text: [
    `Your ${phraseOf(n)}: we refunded $40.00.`,
    ...PROSE,
    items.map(({ name, price }) => `${name}: ${price}`).join('\n'),
    'See your orders at https://shop.example.test/orders',
  ].join('\n\n'),
  html: [
    '<!doctype html><html><head><meta charset="utf-8"><style>body{margin:0}.note{color:#777777}</style></head><body>',
    `<h1>Your ${phraseOf(n)}: we refunded <b>$40.00</b>.</h1>`,
    ...PROSE.map((text) => `<p ${PARAGRAPH}>${text}</p>`),
    '<table width="100%" cellpadding="0" cellspacing="0" role="presentation">',
    ...items.map(({ name, price }) => `<tr><td ${CELL}>${name}</td><td ${CELL}>1</td><td ${CELL}>${price}</td></tr>`),
    '</table><p class="note"><a href="https://shop.example.test/orders">See your orders</a></p></body></html>',
  ].join('\r\n'),
})

const composer = nodemailer.createTransport({ streamTransport: true, buffer: true, newline: 'windows' })
const { message } = await composer.sendMail({ ...letterOf(0), messageId: `<${addressOf(0)}>` })
const TEMPLATE = String(message).replace(/^\./gm, '..')
if (TEMPLATE.split(phraseOf(0)).length !== 3) throw new Error('A line break has split the phrase.')

/** Mail number `n`, ready for DATA. Its recipient and its phrase are its own. */
export const messageOf = (n: number) =>
  TEMPLATE.replaceAll(addressOf(0), addressOf(n)).replaceAll(phraseOf(0), phraseOf(n))
