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
  ['<i style="color:rgb(0,0,0)">a</i><i style="position:absolute;clip:rect(0,0,0,0)">$40</i>', 'a'],
  ['$4<b>0</b>.00<sup>1</sup>', '$40.00¹'],
  ['<table><tr><td>2</td><td>20.25</td></tr><tr><td>a<br>b</td></tr></table>', '2\t20.25\na\nb'],
])('a reader of %s sees %j', ([html, visibleText]) => {
  expect(readHtml(html).visibleText).toBe(visibleText)
})

// The expected values are model-labelled.
test.for([
  ['a rule for Outlook alone', '<!--[if mso]><style>p{display:none}</style><![endif]--><p>a</p>', 'a'],
  ['a rule for all but Outlook', '<!--[if !mso]><!--><style>p{display:none}</style><!--<![endif]--><p>x</p>a', 'a'],
  ['a sheet for print', '<style media="print">p{display:none}</style><p>a</p>', 'a'],
  ['a sheet for screens', '<style media="print, only screen">p{display:none}</style><p>x</p>a', 'a'],
  ['a sheet in a template', '<template><style>p{display:none}</style></template><p>a</p>', 'a'],
  ['a sheet in another language', '<style type="text/less">p{display:none}</style><p>a</p>', 'a'],
  ['a sheet in comment marks', '<style><!-- p{display:none} --></style><p>x</p>a', 'a'],
  ['a rule for wide screens', '<style>p{display:none}@media(min-width:30em){p{display:block}}</style><p>a</p>', 'a'],
  ['a rule for dark mode', '<style>@media (prefers-color-scheme:dark){p{display:none}}</style><p>a</p>', 'a'],
  ['a rule for all but print', '<style>@media not print{p{display:none}}</style><p>x</p>a', 'a'],
  ['descendants', '<style>.a .b{display:none}</style><p class=a><i class=b>x</i></p><i class=b>a</i>', 'a'],
  ['children', '<style>p>i{display:none}</style><p><i>x</i><b><i>a</i></b></p>', 'a'],
  ['siblings', '<style>b+i,b~u{display:none}</style><b>a</b><i>x</i><u>x</u>', 'a'],
  ['attributes', '<style>[data-x^=h]{display:none}</style><p data-x=hide>x</p>a', 'a'],
  ['position', '<style>p:not(:last-child){display:none}</style><div><p>x</p><p>a</p></div>', 'a'],
  ['implied tags', '<style>body table>tbody>tr+tr{display:none}</style><table><tr><td>a<tr><td>x</table>', 'a'],
  ['states', '<style>b:hover,i:not(:focus){display:none}</style><b>a</b><i>x</i>', 'a'],
  ['an id over classes', '<style>#i{display:block}.a.b.c{display:none}</style><p id=i class="a b c">a</p>', 'a'],
  ['classes over an attribute', '<style>.a.b{display:none}[id=i]{display:block}</style><p id=i class="a b">x</p>', ''],
  ['!important over inline', '<style>p{display:none!important}</style><p style="display:block">x</p>a', 'a'],
  ['inline !important', '<style>#i{display:none!important}</style><p id=i style="display:block!important">a</p>', 'a'],
  ['a value that is not valid', '<p style="display:none;display:nope">x</p>a', 'a'],
  ['an animation', '<style>@keyframes k{to{visibility:hidden}}@supports(a:b){p{color:red}}</style><p>a</p>', 'a'],
  ['a hack for one browser', '<style>p{*display:none}</style><p>a</p>', 'a'],
  ['a refused selector', '<style>b::before,i{display:none}</style><b>a</b><i>x</i>', 'a'],
  ['an unparsable selector', '<style>b,,[{display:none}</style><b>a</b>', 'a'],
  ['a broken declaration', '<style>p{color red;display:none}b{color:red display:none}</style><p>x</p><b>a</b>', 'a'],
  ['a stray semicolon', '<style>p{display:none};b{display:none}</style><p>x</p><b>a</b>', 'a'],
  ['a foreign pseudo-class', '<style>_:-ms-fullscreen,p{display:none}</style><p>a</p>', 'a'],
  ['URLs', '<style>@import url(//a.test/?w=4;7);p{background:url(data:a;b);font:0 "A;"}</style><p>x</p>a', 'a'],
  ['an unclosed rule', '<style>p{display:none</style><p>x</p>a', 'a'],
  ['a stray brace', '<style>}b{display:none}p{display:none}</style><p>x</p><b>a</b>', 'a'],
  ['a source map', '<style>p{display:none}/*# sourceMappingURL=data:application/json;x,y */</style><p>x</p>', ''],
  ['inherited invisibility', '<p style="visibility:hidden"><b style="visibility:inherit">x</b></p>a', 'a'],
  ['a tiny font', '<p style="font-size:1px">x<b style="font-size:1400%">a</b></p>', 'a'],
  ['text off the page', '<p style="position:absolute;left:-9999px">x</p>a', 'a'],
  ['no box to clip to', '<span style="max-height:0;overflow:hidden">a</span>', 'a'],
])('CSS is applied as a browser does: %s', ([, html, visibleText]) => {
  expect(readHtml(html)).toMatchObject({ visibleText, warnings: [] })
})

test.for([
  ['<b style="display:block">1</b><b style="display:block">2</b>', '1\n2'],
  ['<div style="display:inline">1</div><div style="display:inline">2</div>', '12'],
  ['<p style="display:flex"><b>1</b><b>2</b>3</p>', '1\t2\t3'],
  ['<p style="display:flex;flex-direction:column"><b>1</b><b>2</b></p>', '1\n2'],
  ['<p style="display:grid"><b>1<i>0</i></b><b>2</b></p>', '10\t2'],
  ['<b style="display:table-cell">1</b><b style="display:table-cell">2</b>', '1\t2'],
  ['1<b style="float:right">2</b>', '1\t2'],
  ['<b style="margin:0 8px 0 0">1</b>2', '1\t2'],
  ['<b style="display:inline-block">1</b><b style="display:inline-block">2</b>.', '1\t2.'],
  ['<p style="display:flex"><b>$40</b><b>.50</b></p>', '$40.50'],
  ['<pre>1\n200</pre>', '1\n200'],
  ['$40<b style="vertical-align:super">50</b>', '$40⁵⁰'],
  ['$40<b style="vertical-align:top;font-size:60%">50</b>', '$40⁵⁰'],
  ['$40<b style="position:relative;top:-.5em">50</b>', '$40⁵⁰'],
  ['$<sup>40</sup>', '$40'],
  ['19€<sup>99</sup>', '19€⁹⁹'],
  ['<b style="position:relative;top:-1px">40</b> €', '40 €'],
  ['$40.00<sup>1,2</sup>', '$40.00¹,²'],
  ['<sup>A fee of $2.50 applies</sup>', 'A fee of $2.50 applies'],
  ['<table><tr><td style="vertical-align:top">40</td></tr></table>', '40'],
])('the pieces of %s join as %j', ([html, visibleText]) => {
  expect(readHtml(html).visibleText).toBe(visibleText)
})

test.for(['', '<style>p b{display:none}</style>'])('text below any depth of nesting is read, after %j', (style) => {
  expect(readHtml(`${style}${'<i>'.repeat(200_000)}deep`)).toMatchObject({
    visibleText: 'deep',
    warnings: [expect.stringContaining('nests more than')],
  })
})

test('a sheet of many rules is applied to many elements', () => {
  const numbers = Array.from({ length: 10_000 }, (_, number) => number)
  const css = numbers.map((number) => `div .c${number}{display:none}`).join('')
  const body = numbers.map((number) => `<p class="c${number}">x</p>`).join('')
  expect(readHtml(`<style>${css}</style><div>${body}a</div>`)).toMatchObject({ visibleText: 'a', warnings: [] })
})

test.for([
  ['too costly', `u ${'b '.repeat(30)}{display:none}`],
  ['too long', 'p{display:none}'.repeat(100_000)],
  ['of too many selectors', `${'b,'.repeat(60_000)}b{display:none}`],
  ['of too long a selector', `b:nth-child(1${' '.repeat(100_000)}x){display:none}`],
  ['of too long a value', `b{font-size:${'0'.repeat(100_000)}}`],
  ['in a layer', '@layer base{b{display:none}}'],
  ['for browsers with a feature', '@media screen{@supports(display:grid){b{visibility:hidden}}}'],
  ['nested', 'b{@media(width>=40rem){display:none}}'],
])('a sheet that is %s is passed over with a warning', ([, css]) => {
  expect(readHtml(`<style>${css}</style>${'<b>'.repeat(200)}a`)).toMatchObject({
    visibleText: 'a',
    warnings: [expect.stringContaining('style sheet')],
  })
})
