import type { LibraryPicture } from '@shared/forms/pictures';
import type { Language } from '@shared/rules/language';
import { MAX_ALT_LENGTH, picturePath, pictureRef } from '@shared/rules/pictures';
import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { errorSentence } from '@/lib/api';
import { IconButton } from '@/ui/button';
import { useArticleAdminMessages } from '../messages';
import type { PictureAttributes } from './schema';
import { uploadNamed } from './uploads';

const MAX_CAPTION_LENGTH = 300;

/** The editor's state reaches a view a moment later, which would make the cursor of a controlled input jump. */
function Words(props: { label: string; value: string; maxLength: number; onText(text: string): void }): ReactNode {
  const { label, value, maxLength, onText } = props;
  const [typed, setTyped] = useState<string>();
  return (
    <input
      aria-label={label}
      placeholder={label}
      maxLength={maxLength}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        onText(target.value);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** A picture in the text, with its caption and its description under it. */
export function PictureView({ node, editor, updateAttributes, deleteNode }: ReactNodeViewProps): ReactNode {
  const t = useArticleAdminMessages().picture;
  const { id, width, alt, caption, upload } = node.attrs as PictureAttributes;
  const [failure, setFailure] = useState<{ source: string; text: string }>();
  const source = id || upload;
  const problem = failure?.source === source && failure.text;

  const onUploaded = useEffectEvent((picture: LibraryPicture) => {
    const ref = pictureRef(picture, editor.view.dom.lang as Language);
    // Undo takes away the picture, and not only its arrival.
    const arrived = { id: ref.id, width: ref.width, alt: alt || ref.alt, upload: '' };
    editor.commands.command(({ tr }) => {
      tr.doc.descendants((each, position) => {
        if (each.attrs.upload === upload) tr.setNodeMarkup(position, undefined, { ...each.attrs, ...arrived });
      });
      tr.setMeta('addToHistory', false);
      return true;
    });
  });
  const onFailed = useEffectEvent((error: unknown) =>
    setFailure({ source, text: `${t.failure} ${errorSentence(error, '')}` }),
  );
  useEffect(() => {
    if (!upload) return;
    let isShown = true;
    (uploadNamed(upload) ?? Promise.reject()).then(
      (picture) => isShown && onUploaded(picture),
      (error) => isShown && onFailed(error),
    );
    return () => {
      isShown = false;
    };
  }, [upload]);

  return (
    <NodeViewWrapper as="figure">
      {id && !problem ? (
        <img
          data-drag-handle
          src={picturePath(id, width)}
          alt={alt}
          onError={() => setFailure({ source, text: t.gone })}
        />
      ) : (
        <p role={problem ? 'alert' : 'status'}>{problem || t.uploading}</p>
      )}
      <IconButton icon="close" label={t.remove} onClick={deleteNode} />
      {!problem && (
        <figcaption>
          <Words
            label={t.caption}
            value={caption}
            maxLength={MAX_CAPTION_LENGTH}
            onText={(text) => updateAttributes({ caption: text })}
          />
          <Words
            label={t.alt}
            value={alt}
            maxLength={MAX_ALT_LENGTH}
            onText={(text) => updateAttributes({ alt: text })}
          />
        </figcaption>
      )}
    </NodeViewWrapper>
  );
}
