import { parser as cpp } from '@lezer/cpp';
import { parser as python } from '@lezer/python';
import type { Source, SourceLanguage } from '../../../judge/index.ts';
import type { Token } from './tokens.ts';

const PARSERS: Partial<Record<SourceLanguage, typeof python>> = { python, cpp, c: cpp };

/** These say nothing of the author's work: comments, imports, and types, which are easily swapped. */
const SKIPPED = /Comment$|^(Import|Using|Preproc)\w+$|^(PrimitiveType|SizedTypeSpecifier|TypeDef|const)$/;
/** These come and go with layout. Brackets show in the nodes that hold them. */
const LAYOUT =
  /^([{}();,:⚠]|Script|Program|Body|CompoundStatement|ExpressionStatement|ParenthesizedExpression|ScopedIdentifier|NamespaceIdentifier|::)$/;
const SPELLED = /Op$|^(Number|String|CharLiteral|Boolean)$/;

/** As `tokenize`, for the languages that Babel does not read. Lezer parses any text, so it never throws for one. */
export function tokenizeByGrammar({ language, text }: Source): Token[] {
  const parser = PARSERS[language];
  if (!parser) throw new Error(`There is no grammar for ${language}`);
  const tokens: Token[] = [];
  let [line, counted] = [1, 0];
  parser.parse(text).iterate({
    enter({ name, from, to }): boolean {
      if (SKIPPED.test(name)) return false;
      if (LAYOUT.test(name)) return true;
      for (; counted < from; counted++) if (text[counted] === '\n') line++;
      const isSpelled = SPELLED.test(name);
      tokens.push({ text: isSpelled ? `=${text.slice(from, to).replaceAll('"', "'")}` : name, line });
      return !isSpelled;
    },
  });
  return tokens;
}
