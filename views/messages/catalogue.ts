import type { JUDGE_MESSAGES } from '../../judge/index.ts';
import type { en } from './en.ts';

type English = typeof en & typeof JUDGE_MESSAGES;

/** The form is chosen by the value of `count`, under the language's own plural rules. */
export type PluralMessage = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export type MessageKey = keyof English;

export type Translated<Messages> = Record<keyof Messages, string | PluralMessage>;

/** English defines the keys. Messages are plain text, with `{name}` for a value. */
export type Catalogue = Translated<English>;

type PlaceholdersOf<Message> = Message extends { other: infer Text }
  ? PlaceholdersOf<Text>
  : Message extends `${string}{${infer Name}}${infer Rest}`
    ? Name | PlaceholdersOf<Rest>
    : never;

type ValuesOf<Names extends string> = [Names] extends [never] ? [] : [values: Record<Names, string | number>];

/** A key with the values that its message needs: something to say, in no language yet. */
export type Phrase = {
  [Key in MessageKey]: [key: Key, ...ValuesOf<PlaceholdersOf<English[Key]>>];
}[MessageKey];
