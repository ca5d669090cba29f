import { expect, test } from 'vitest'
import { linksIn } from './links.ts'

// The expected values are model-labelled.
test.for([
  ['See https://a.test/x.', 'https://a.test/x'],
  ['(see https://a.test/x_(y)).', 'https://a.test/x_(y)'],
  ['https://a.test/?ids[]=1&ids[]=2', 'https://a.test/?ids[]=1&ids[]=2'],
  ['[https://a.test/1](https://a.test/2)', 'https://a.test/1 https://a.test/2'],
  ['[https://a.test/1](https://a.test/1)', 'https://a.test/1'],
  ['**https://a.test/x** _https://a.test/y_ `https://a.test/z`', 'https://a.test/x https://a.test/y https://a.test/z'],
  ['https://a.test/?t=ab_', 'https://a.test/?t=ab_'],
  ['<https://a.test/?t=ab.>', 'https://a.test/?t=ab.'],
  ['<https://a.test/?t=ab\r\n  cd\n ef>', 'https://a.test/?t=abcdef'],
  ['> <URL:https://a.test/?t=ab\n> cd>', 'https://a.test/?t=abcd'],
  ['<https://a.test/x\nand more words>', 'https://a.test/x'],
  ['https://a.test/x\nThanks', 'https://a.test/x'],
  ['（https://a.test/x）、「https://a.test/y」', 'https://a.test/x https://a.test/y'],
  ['https://a.test/?t=1をクリック', 'https://a.test/?t=1'],
  ['https://a.test/wiki/東京 «https://a.test/été»', 'https://a.test/wiki/東京 https://a.test/été'],
  ['https://a.test/?next=https://b.test/x', 'https://a.test/?next=https://b.test/x'],
  ['Links begin with https://.', ''],
])('the links of %j are %j', ([text, links]) => {
  expect(linksIn(text).join(' ')).toBe(links)
})
