import type { MoneyInput } from '../money/money.ts'
import type { ExactNumber } from '../values/json.ts'

export interface Operators<Value> {
  equals?: Value
  oneOf?: Value[]
  /** No value of the field passes. */
  not?: Condition<Value>
  allOf?: Condition<Value>[]
  /** At least one value of the field passes: one recipient, one header line. */
  some?: Condition<Value>
  /** The field has values, and all of them pass. */
  every?: Condition<Value>
  exists?: boolean
}

export interface OrderOperators<Value> {
  gt?: Value
  gte?: Value
  lt?: Value
  lte?: Value
}

export interface TextOperators {
  /** A regular expression. */
  matches?: string | RegExp
  /** Flags for `matches`, from `imsu`. */
  flags?: string
  contains?: string
}

/** A value, or operators. */
export type Condition<Value> =
  Value | (Operators<Value> & OrderOperators<Value | number> & TextOperators) | (string extends Value ? RegExp : never)

export type TextCondition = Condition<string>
export type MoneyCondition = MoneyInput | (Operators<MoneyInput> & OrderOperators<MoneyInput>)
export type FieldsCondition = Record<string, Condition<string | number> | string[]>

/** A deep subset of a JSON value. Operators may stand in place of any value. */
export type JsonCondition =
  string | number | bigint | boolean | null | ExactNumber | RegExp | JsonCondition[] | { [key: string]: JsonCondition }
