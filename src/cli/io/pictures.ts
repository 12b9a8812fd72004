import type { DiagramPictureOptions, DiagramScene } from "../../render/diagram/types.js";
import type { PlaneScene } from "../../render/map/plane-picture.js";
import type { AnimationScene } from "../../render/scene/fleet-scene.js";
import type { Scene } from "../../render/scene/scene.js";
import type { Picture } from "../../render/shapes/picture.js";

export interface PictureFlags {
  readonly svg?: string;
  readonly png?: string;
}

/** Saves the pictures that the flags ask for, all or none. `inputs` are the files read, which it won't replace. */
export async function savePictures(
  scene: Scene,
  flags: PictureFlags,
  title: string,
  inputs: readonly string[],
): Promise<void> {
  if (!wantsPicture(flags)) return;
  const { composeMap } = await import("../../render/map/map-picture.js");
  await save(composeMap(scene, { title }), flags, inputs);
}

export async function savePlanePictures(scene: PlaneScene, flags: PictureFlags, title: string): Promise<void> {
  if (!wantsPicture(flags)) return;
  const { composePlane } = await import("../../render/map/plane-picture.js");
  await save(composePlane(scene, title), flags, []);
}

/** Gives warnings of what the PNG can't show. */
export async function saveDiagramPictures(
  scene: DiagramScene,
  flags: PictureFlags,
  options: DiagramPictureOptions,
  inputs: readonly string[],
): Promise<string[]> {
  if (!wantsPicture(flags)) return [];
  const figure = (await import("../../render/diagram/figure.js")).composeDiagram(scene, options);
  const outputs = [];
  const warnings = [];
  if (flags.svg !== undefined) {
    outputs.push({
      path: flags.svg,
      data: Buffer.from((await import("../../render/diagram/svg.js")).diagramToSvg(figure)),
    });
  }
  if (flags.png !== undefined) {
    const { faultsOf, pictureOf } = await import("../../render/diagram/picture.js");
    outputs.push({
      path: flags.png,
      data: (await import("../../render/output/png.js")).lineArtToPng(pictureOf(figure)),
    });
    warnings.push(...faultsOf(figure).map((fault) => `${fault} Use --svg to keep the text.`));
  }
  (await import("../../node/write-files.js")).writeFiles(outputs, inputs);
  return warnings;
}

/** The SVG is an animation, and the PNG its end. */
export async function saveFleetPictures(
  scene: AnimationScene,
  flags: PictureFlags,
  options: { readonly title: string; readonly ticksPerSecond: number },
  inputs: readonly string[],
): Promise<void> {
  if (!wantsPicture(flags)) return;
  const outputs = [];
  if (flags.svg !== undefined) {
    const { animate } = await import("../../render/animation/animation.js");
    outputs.push({ path: flags.svg, data: Buffer.from(animate(scene, options)) });
  }
  if (flags.png !== undefined) {
    const picture = (await import("../../render/map/fleet-picture.js")).composeFleet(scene, options.title);
    outputs.push({ path: flags.png, data: (await import("../../render/output/png.js")).toPng(picture) });
  }
  (await import("../../node/write-files.js")).writeFiles(outputs, inputs);
}

/** Refuses a path that a picture can't be saved to. */
export async function checkPictureFiles(flags: PictureFlags, inputs: readonly string[]): Promise<void> {
  if (!wantsPicture(flags)) return;
  const paths = [flags.svg, flags.png].filter((path) => path !== undefined);
  (await import("../../node/write-files.js")).checkPaths(paths, inputs);
}

function wantsPicture({ svg, png }: PictureFlags): boolean {
  return svg !== undefined || png !== undefined;
}

async function save(picture: Picture, { svg, png }: PictureFlags, inputs: readonly string[]): Promise<void> {
  const outputs = [];
  if (svg !== undefined) {
    outputs.push({ path: svg, data: Buffer.from((await import("../../render/output/svg.js")).toSvg(picture)) });
  }
  if (png !== undefined) outputs.push({ path: png, data: (await import("../../render/output/png.js")).toPng(picture) });
  (await import("../../node/write-files.js")).writeFiles(outputs, inputs);
}
