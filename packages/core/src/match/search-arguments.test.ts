import { expect, test } from 'vitest'
import { parseSearch } from './search.ts'
import { parseSearchArguments } from './search-arguments.ts'

test.for([
  ['subject:~Your refund', 'subject:~"Your refund"'],
  ['-subject:Your refund', '-subject:"Your refund"'],
  ['subject:Refund - order 5', 'subject:"Refund - order 5"'],
  ['subject:Order "A"', 'subject:"Order \\"A\\""'],
  ['amount:40 EUR', 'amount:"40 EUR"'],
  ['json.name:Ann Lee', 'json.name:"Ann Lee"'],
  ['to:+1 555 555 0123', 'to:"+1 555 555 0123"'],
  ['kind:email subject:Your refund to:ann@example.test', 'kind:email subject:"Your refund" to:ann@example.test'],
])('the argument %s reads two ways', ([argument, remedy]) => {
  expect(() => parseSearchArguments([argument])).toThrow(`'${remedy}' for one value`)
  expect(parseSearchArguments([remedy])).toEqual(parseSearch(remedy))
})

test.for([
  [['kind:refund amount:$40']],
  [['subject:Hi kind:email']],
  [['kind:email refund sent']],
  [['to:ann@example.test refund']],
  [['mentions:$40 "on its way"']],
  [['subject:"Your" refund']],
  [['subject:Your', 'refund']],
  [['subject:"Your', 'full', 'refund"']],
  [['{"subject":', '"Your full refund"}']],
])('the arguments %j read one way', ([args]) => {
  expect(parseSearchArguments(args)).toEqual(parseSearch(args.join(' ')))
})

test('JSON that lost its quotes is not taken for a word', () => {
  expect(() => parseSearchArguments(['kind:email', '{subject:Hi}'])).toThrow('must be the only one')
})

test.for([
  ['kind=refund', 'kind:refund'],
  ['amount>$100', 'amount:>$100'],
])('%s lacks its colon', ([argument, mended]) => {
  expect(() => parseSearchArguments([argument])).toThrow(mended)
})
