import { readFile } from 'node:fs/promises';
import { win32 } from 'node:path';
import { Refusal, type UploadedFile, type User } from '../../../platform/index.ts';
import type { Image } from '../../catalog/image-store.ts';
import { imageFolderOf } from '../../catalog/problem.ts';
import type { Uses } from '../../wiring.ts';

export const IMAGE_UPLOAD = { limitMib: 16, fileLimit: 20 };

/** How each kind of file begins, read as Latin-1. */
const SIGNATURES = {
  png: /^\x89PNG/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  svg: /<svg[\s>]/,
};

/** The extension follows the content, and the name is one that Markdown takes without escapes. */
function imageName(given: string, content: Buffer): string {
  const start = content.toString('latin1', 0, 2048);
  const extension = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
  if (!extension) throw new Refusal('invalid', ['images.not-image', { name: given }], { field: 'files' });
  const stem = win32
    .parse(given)
    .name.normalize()
    .replace(/[^\p{L}\p{N}_]+/gu, '-');
  return `${stem.slice(0, 60).replace(/\p{Cs}/gu, '') || 'image'}.${extension}`;
}

export class ImageEditor {
  constructor(private readonly use: Uses<'files' | 'markdown' | 'problemEditor'>) {}

  list(actor: User, slug: string): (Image & { isInUse: boolean })[] {
    const { images, statement, editorial } = this.use.problemEditor.content(actor, slug);
    const shown = [statement, editorial]
      .flatMap(({ texts }) => Object.values(texts))
      .flatMap((text) => this.use.markdown.render(text, imageFolderOf({ slug })).ownFiles);
    return images.map((image) => ({ ...image, isInUse: shown.includes(image.name) }));
  }

  async add(actor: User, slug: string, uploaded: UploadedFile[], mayReplace: boolean): Promise<void> {
    const { files, problemEditor } = this.use;
    const added: Image[] = [];
    for (const { name, path } of uploaded) {
      const content = await readFile(path);
      added.push({ name: imageName(name, content), ...(await files.put(content)) });
    }
    await problemEditor.change(actor, slug, {
      logged: ['image-saved', added.map(({ name }) => name).join(', ')],
      apply({ images }) {
        const kept = images.filter(({ name }) => !mayReplace || !added.some((image) => image.name === name));
        const all = new Map(kept.map((image) => [image.name, image]));
        for (const image of added) {
          if ((all.get(image.name) ?? image).hash !== image.hash)
            throw new Refusal('conflict', ['images.taken', { name: image.name }], { field: 'files' });
          all.set(image.name, image);
        }
        return { images: [...all.values()] };
      },
    });
  }

  /** `seenHash` is that of the picture which the setter saw under this name. */
  async remove(actor: User, slug: string, name: string, seenHash: string): Promise<void> {
    await this.use.problemEditor.change(actor, slug, {
      logged: ['image-deleted', name],
      apply({ images }) {
        if (images.some((image) => image.name === name && image.hash !== seenHash))
          throw new Refusal('conflict', ['images.clash', { name }]);
        return { images: images.filter((image) => image.name !== name) };
      },
    });
  }
}
