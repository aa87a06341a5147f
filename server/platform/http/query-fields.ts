import { z } from 'zod';

/** A field of a filter form. One left blank is sent all the same, and means no filter. */
export function filterField<Output>(schema: z.ZodType<Output>): z.ZodType<Output | undefined> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? value.trim() || undefined : value),
    schema.optional(),
  );
}

export const countingField = filterField(z.coerce.number().int().positive());
