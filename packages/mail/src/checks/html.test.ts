import { MAIL_CLIENTS } from '@sinkbox/kinds'
import { expect, test } from 'vitest'
import data from './caniemail.json' with { type: 'json' }
import { checkHtml } from './html.ts'

const slugsIn = (html) =>
  checkHtml({ html, attachments: [{ contentId: 'logo', contentType: 'image/webp' }] }).features.map(({ slug }) => slug)
const sheet = (css) => `<style>${css}</style>`

test('the data covers the clients that a matcher may name', () => {
  expect(Object.keys(data.clients)).toEqual(MAIL_CLIENTS)
})

test.for([
  ['<H2>', 'html-h1-h6'],
  ['<section>', 'html-semantics'],
  ['<input type=CHECKBOX>', 'html-input-checkbox'],
  ['<button>', 'html-button-submit'],
  ['<td valign=top>', 'html-valign'],
  ['<img src="a.WEBP?x=1.png">', 'image-webp'],
  ['<img src="data:image/jpeg;base64,AA">', 'image-base64 image-jpg'],
  ['<p style="DISPLAY: inline-flex !important">', 'css-display-flex css-display css-important'],
  ['<p style="margin-top: calc(1.5rem + 2vh)">', 'css-margin css-unit-calc css-unit-rem css-unit-vh'],
  ['<p style="background: url(https://a.test/b.svg)">', 'css-background css-background-image image-svg'],
  ['<img src="cid:logo">', 'image-webp'],
  ['<p style="-webkit-border-top-left-radius: 5%">', 'css-border-radius css-unit-percent'],
  ['<p style="color: var(--a, oklch(1 0 0))">', 'css-variables css-modern-color'],
  [sheet('@import "a.css"; /* b */'), 'css-at-import css-comments'],
  [
    sheet('@media (prefers-color-scheme: dark) { a:hover > .b.c, #d::after { top: 0 } }'),
    'css-at-media css-at-media-prefers-color-scheme css-pseudo-class-hover css-selector-child css-selector-chaining css-selector-id css-selector-grouping css-pseudo-element-after css-left-right-top-bottom',
  ],
  [
    sheet('@keyframes a { 50% { opacity: 0 } } p { b { float: left } }'),
    'css-at-keyframes css-opacity css-nesting css-float',
  ],
])('%s uses %s', ([html, slugs]) => {
  expect(slugsIn(html)).toEqual(expect.arrayContaining(slugs.split(' ')))
})

test('text that only looks like a feature is none', () => {
  expect(
    slugsIn('<p title="display:flex" style="color:#11ex;font-family:\'calc(1vh)\'">position: absolute</p>'),
  ).toEqual(['html-p'])
})
