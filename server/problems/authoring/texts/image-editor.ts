import { readFile } from 'node:fs/promises';
import { win32 } from 'node:path';
import { Refusal, type UploadedFile, type User } from '../../../platform/index.ts';
import type { Image } from '../../catalog/image-store.ts';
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
  constructor(private readonly use: Uses<'images' | 'files' | 'problemEditor'>) {}

  list(actor: User, slug: string): Image[] {
    return this.use.images.list(this.use.problemEditor.open(actor, slug).id);
  }

  async add(actor: User, slug: string, uploaded: UploadedFile[]): Promise<void> {
    const { images, files, problemEditor } = this.use;
    const added: Image[] = [];
    for (const { name, path } of uploaded) {
      const content = await readFile(path);
      added.push({ name: imageName(name, content), ...(await files.put(content)) });
    }
    problemEditor.change(actor, slug, ['image-saved', added.map(({ name }) => name).join(', ')], ({ id }) => {
      for (const image of added) {
        const isTaken = images.list(id).some(({ name, hash }) => name === image.name && hash !== image.hash);
        if (isTaken)
          throw new Refusal('conflict', ['images.taken', { name: image.name }], { field: 'files' });
        images.save(id, image);
      }
      return true;
    });
  }

  remove(actor: User, slug: string, name: string): void {
    this.use.problemEditor.change(actor, slug, ['image-deleted', name], ({ id }) =>
      this.use.images.remove(id, name),
    );
  }
}
