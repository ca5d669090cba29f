import { expect, test } from 'vitest'
import { readHtml } from './read-html.ts'

test.for([
  ['<p>a<span style="DISPLAY: none !important">$40</span></p>b', 'a\nb'],
  ['a<span hidden>$40</span><!-- $40 --><title>$40</title>', 'a'],
  ['a<div style="max-height:0;overflow:hidden">$40</div><i style="opacity:0">$40</i>', 'a'],
  ['a<p style="visibility:hidden">$40 <b style="visibility:visible">b</b></p>', 'a\nb'],
  ['<td style="font-size:0">$40<div style="font-size:14px">a</div></td>', 'a'],
  ['<span class="x pre">$40</span>a<style>/* c */ .y, .pre { display: none }</style>', 'a'],
  ['<style>@media (max-width: 600px) { .wide { display: none } }</style><p class="wide">a</p>', 'a'],
  ['<style>.a { display: none }</style><p class="a" style="display:block">a</p>', 'a'],
  ['<td style="font-size:0">$40<div style="font:bold 14px/1 Arial">a</div></td>', 'a'],
  ['<style>.h{display:none}.b{display:block}</style><p class="b h">a</p>', 'a'],
  ['a<i style="color:rgba(0,0,0,0)">$40</i><i style="color:#0000">$40</i><i style="font:0/0 a">$40</i>', 'a'],
  ['<i style="color:rgb(0,0,0)">a</i><i style="clip:rect(0,0,0,0)">$40</i>', 'a'],
  ['$4<b>0</b>.00<sup>1</sup>', '$40.00¹'],
  ['<table><tr><td>2</td><td>20.25</td></tr><tr><td>a<br>b</td></tr></table>', '2\t20.25\na\nb'],
])('a reader of %s sees %j', ([html, visibleText]) => {
  expect(readHtml(html).visibleText).toBe(visibleText)
})

test('text below any depth of nesting is read', () => {
  expect(readHtml(`${'<div>'.repeat(200_000)}deep`).visibleText).toBe('deep')
})
