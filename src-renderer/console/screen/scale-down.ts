// Turns the GM's file into a small WebP picture. Drawing it afresh also sheds its metadata, such as a title or a place.
import { refuse } from '@shared/base/refusal';
import { SCREEN_LIMITS } from '@shared/contract/screen';
import { PICTURE_TYPE } from '@shared/features/views/view';

export type PictureUse = 'portrait' | 'backdrop';

const LONGEST_SIDE = { portrait: 640, backdrop: 2560 };

/** A small file can unpack to more pixels than there is memory for. */
const MOST_MEGAPIXELS = 120;

export async function scaledDown(file: File, use: PictureUse): Promise<Uint8Array<ArrayBuffer>> {
  const { pictureMegabytes } = SCREEN_LIMITS;
  if (file.size > pictureMegabytes * 2 ** 20)
    refuse(`${file.name} is too large. A picture can be at most ${pictureMegabytes} MB.`);
  const unreadable = () => refuse(`${file.name} is damaged, or is not a PNG, JPEG, WebP, AVIF or GIF picture.`);
  if ((await pixelsIn(file).catch(unreadable)) > MOST_MEGAPIXELS * 1e6)
    refuse(`${file.name} is too large. A picture can have at most ${MOST_MEGAPIXELS} million pixels.`);

  const bitmap = await createImageBitmap(file).catch(unreadable);
  const side = Math.min(bitmap.width, bitmap.height);
  const [width, height] = use === 'portrait' ? [side, side] : [bitmap.width, bitmap.height];
  // A face is usually near the top of a tall picture.
  const [left, top] = [(bitmap.width - width) / 2, (bitmap.height - height) / 6];
  const scale = Math.min(1, LONGEST_SIDE[use] / Math.max(width, height));

  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d') ?? unreadable();
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, left, top, width, height, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const blob = await canvas.convertToBlob({ type: PICTURE_TYPE, quality: 0.86 });
  return new Uint8Array(await blob.arrayBuffer());
}

/** Loading an image reads its size without unpacking it. */
function pixelsIn(file: File): Promise<number> {
  const image = new Image();
  return new Promise<number>((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}
