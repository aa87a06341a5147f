import { z } from 'zod';
import {
  asRefusal,
  get,
  LOCALES,
  post,
  type Refusal,
  type RequestContext,
  type Route,
  type StyledHtml,
  type User,
} from '../../../platform/index.ts';
import { imageFolderOf } from '../../catalog/problem.ts';
import type { Uses } from '../../wiring.ts';
import { editRoutes } from '../edit-routes.ts';
import { authoringPath } from '../problem-layout.ts';
import { IMAGE_UPLOAD } from './image-editor.ts';
import { MAX_TEXT_LENGTH, PROSE_KINDS } from './text-editor.ts';

const IMAGES = '/admin/problems/:slug/images';
/** A character travels as up to nine bytes. */
const PREVIEW_LIMIT_BYTES = 10 * MAX_TEXT_LENGTH;

const deleteForm = z.object({ seen: z.string().default('') });
const previewForm = z.object({ text: z.string() });

type Dependencies = Uses<'problemLayout' | 'textEditor' | 'imageEditor' | 'markdown' | 'uploads'>;

export function textRoutes({
  problemLayout,
  textEditor,
  imageEditor,
  markdown,
  uploads,
}: Dependencies): Route[] {
  const preview = (context: RequestContext<User>, text = ''): StyledHtml =>
    markdown.renderAfresh(text.slice(0, MAX_TEXT_LENGTH), imageFolderOf(problemLayout.problem(context)));

  function showImages(context: RequestContext<User>, refusal?: Refusal): void {
    const images = imageEditor.list(context.user, context.param('slug'));
    problemLayout.show(context, 'images', 'problems/authoring/images', {
      images,
      imageFolder: imageFolderOf(problemLayout.problem(context)),
      limits: IMAGE_UPLOAD,
      refusal,
    });
  }

  async function addImages(context: RequestContext<User>): Promise<void> {
    const { slug } = problemLayout.problem(context);
    try {
      const upload = await uploads.receive(context, IMAGE_UPLOAD.limitMib, IMAGE_UPLOAD.fileLimit);
      const mayReplace = Boolean(context.request.body.replace);
      await imageEditor.add(context.user, slug, upload.files, mayReplace).finally(() => upload.remove());
      problemLayout.reportSaved(context, authoringPath(slug, 'images'));
    } catch (error) {
      showImages(context, asRefusal(error));
    }
  }

  return [
    ...PROSE_KINDS.flatMap((kind) =>
      editRoutes(problemLayout, {
        tab: kind,
        view: 'problems/authoring/texts',
        read: (context) => textEditor.read(context.user, context.param('slug'), kind),
        save: (context, fields) => textEditor.save(context.user, context.param('slug'), kind, fields),
        data(context, { values }) {
          const previews = LOCALES.map((locale) => preview(context, values[`text-${locale}`]));
          const outdated = textEditor.outdated(context.user, context.param('slug'), kind);
          return { kind, previews, outdated, isWide: true, mathCss: previews.map(({ css }) => css).join('') };
        },
      }),
    ),
    post(
      '/admin/problems/:slug/preview',
      'owner',
      (context) => void context.response.json(preview(context, context.form(previewForm).text)),
      PREVIEW_LIMIT_BYTES,
    ),
    get(IMAGES, 'owner', (context) => showImages(context)),
    post(IMAGES, 'owner', addImages),
    post(`${IMAGES}/:name/delete`, 'owner', async (context) => {
      const [slug, { seen }] = [context.param('slug'), context.form(deleteForm)];
      try {
        await imageEditor.remove(context.user, slug, context.param('name'), seen);
        problemLayout.reportSaved(context, authoringPath(slug, 'images'));
      } catch (error) {
        showImages(context, asRefusal(error));
      }
    }),
  ];
}
