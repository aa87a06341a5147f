import { z } from 'zod';
import type { User } from '../../accounts/user.ts';
import { imageFolderOf } from '../../catalog/problem.ts';
import { get, post, type Route } from '../../http/route.ts';
import type { Uploads } from '../../http/uploads.ts';
import type { Visit } from '../../http/visit.ts';
import { LANGUAGES } from '../../i18n/index.ts';
import type { StyledHtml } from '../../markup/inline-styles.ts';
import type { MarkdownRenderer } from '../../markup/markdown.ts';
import { asRefusal, type Refusal } from '../../refusal.ts';
import { editRoutes } from '../edit-routes.ts';
import { authoringPath, type ProblemDesk } from '../problem-desk.ts';
import { IMAGE_UPLOAD, type ImageEditor } from './image-editor.ts';
import { MAX_TEXT_LENGTH, PROSE_KINDS, type TextEditor } from './text-editor.ts';

const IMAGES = '/admin/problems/:slug/images';
/** A character travels as up to nine bytes. */
const PREVIEW_LIMIT_BYTES = 10 * MAX_TEXT_LENGTH;

const previewForm = z.object({ text: z.string() });

interface Dependencies {
  desk: ProblemDesk;
  textEditor: TextEditor;
  imageEditor: ImageEditor;
  markdown: MarkdownRenderer;
  uploads: Uploads;
}

export function textRoutes({ desk, textEditor, imageEditor, markdown, uploads }: Dependencies): Route[] {
  const preview = (visit: Visit<User>, text = ''): StyledHtml =>
    markdown.renderAfresh(text.slice(0, MAX_TEXT_LENGTH), imageFolderOf(desk.problem(visit)));

  function showImages(visit: Visit<User>, refusal?: Refusal): void {
    const images = imageEditor.list(visit.user, visit.param('slug'));
    desk.show(visit, 'images', 'authoring/images', {
      images,
      imageFolder: imageFolderOf(desk.problem(visit)),
      limits: IMAGE_UPLOAD,
      refusal,
    });
  }

  async function addImages(visit: Visit<User>): Promise<void> {
    const { slug } = desk.problem(visit);
    try {
      const upload = await uploads.receive(visit, IMAGE_UPLOAD.limitMib, IMAGE_UPLOAD.fileLimit);
      await imageEditor.add(visit.user, slug, upload.files).finally(() => upload.remove());
      desk.reportSaved(visit, authoringPath(slug, 'images'));
    } catch (error) {
      showImages(visit, asRefusal(error));
    }
  }

  return [
    ...PROSE_KINDS.flatMap((kind) =>
      editRoutes(desk, {
        tab: kind,
        view: 'authoring/texts',
        read: (visit) => textEditor.read(visit.user, visit.param('slug'), kind),
        save: (visit, fields) => textEditor.save(visit.user, visit.param('slug'), kind, fields),
        data(visit, { values }) {
          const previews = LANGUAGES.map((language) => preview(visit, values[`text-${language}`]));
          const outdated = textEditor.outdated(visit.user, visit.param('slug'), kind);
          return { kind, previews, outdated, isWide: true, mathCss: previews.map(({ css }) => css).join('') };
        },
      }),
    ),
    post(
      '/admin/problems/:slug/preview',
      'owner',
      (visit) => void visit.response.json(preview(visit, visit.form(previewForm).text)),
      PREVIEW_LIMIT_BYTES,
    ),
    get(IMAGES, 'owner', (visit) => showImages(visit)),
    post(IMAGES, 'owner', addImages),
    post(`${IMAGES}/:name/delete`, 'owner', (visit) => {
      imageEditor.remove(visit.user, visit.param('slug'), visit.param('name'));
      desk.reportSaved(visit, authoringPath(visit.param('slug'), 'images'));
    }),
  ];
}
