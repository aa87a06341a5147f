type Field = HTMLTextAreaElement | HTMLSelectElement | HTMLInputElement;

/** By a key that finds the same field in another copy of the form. */
export type TypedValues = Record<string, string | boolean>;

const isChoice = (field: Field): field is HTMLInputElement => ['checkbox', 'radio'].includes(field.type);

function fieldsOf(form: HTMLFormElement, hiddenNames: string[]): [key: string, field: Field][] {
  const counts = new Map<string, number>();
  return [...form.elements]
    .filter((field): field is Field => field.matches(':is(textarea, select, input)[name]'))
    .filter(({ type, name }) =>
      type === 'hidden' ? hiddenNames.includes(name) : !['password', 'file'].includes(type),
    )
    .map((field) => {
      const name = isChoice(field) ? `${field.name}=${field.value}` : field.name;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${name} ${counts.get(name)}`, field];
    });
}

/** Never a password. Of hidden fields, only those that are named. */
export function typedIn(form: HTMLFormElement, hiddenNames: string[] = []): TypedValues {
  return Object.fromEntries(
    fieldsOf(form, hiddenNames).map(([key, field]) => [key, isChoice(field) ? field.checked : field.value]),
  );
}

export function restoreForm(form: HTMLFormElement, values: TypedValues, hiddenNames: string[] = []): void {
  for (const [key, field] of fieldsOf(form, hiddenNames)) {
    const value = values[key];
    if (value === undefined || value === (isChoice(field) ? field.checked : field.value)) continue;
    if (isChoice(field)) field.checked = value === true;
    else field.value = String(value);
    field.closest('details')?.toggleAttribute('open', true);
  }
}
