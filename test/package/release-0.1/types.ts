// Every type as it was released, held against the package's. This file is only compiled.
// A union of names may grow, so the shapes take those from the package, and the released names must stay in them.
// Methods are written as properties, whose parameters the compiler compares strictly.
import type * as core from "turnwise";
import type * as connectors from "turnwise/connectors";
import type * as formats from "turnwise/formats";
import type * as node from "turnwise/node";
import type * as render from "turnwise/render";

/** Compiles where a value of the first type may be used as the second. */
type Fits<From extends To, To> = [From, To];
/** Compiles where each may be used as the other, which allows a new optional member and no other change. */
type Same<Now extends Then, Then extends Back, Back = Now> = [Now, Then, Back];
type NamesIn<Member> = Extract<Member, string>;

type CellValue = number | string | boolean;
type Point = { readonly x: number; readonly y: number };
type Points = Point | readonly Point[];
type Legend = {
  costs?: Readonly<Record<string | number, number>> | undefined;
  open?: readonly CellValue[] | string | undefined;
  walls?: readonly CellValue[] | string | undefined;
};
type Move = { dx: number; dy: number; range?: number | undefined };
type PieceDefinition = { corners?: core.Corners | undefined; moves: readonly Move[]; symmetric?: boolean | undefined };
type Piece = { corners: core.Corners; moves: readonly { dx: number; dy: number; range: number }[]; symmetric: false };
type Route = {
  cells: () => Point[];
  cost: number;
  distance: number;
  moves: number;
  reached: boolean;
  stops: () => Point[];
  turns: number;
  waypoints: readonly Point[];
};
type Field = {
  cells: () => Point[];
  routeTo: (point: Point) => Route | null;
  valueAt: (x: number, y: number) => number;
};
type SearchOptions = {
  avoid?: readonly Point[] | undefined;
  heading?: core.Direction | undefined;
  maxCost?: number | undefined;
  maxMoves?: number | undefined;
  maxTurns?: number | undefined;
  minimize?: core.Measure | readonly [core.Measure, core.Measure] | undefined;
  piece?: core.PieceName | PieceDefinition | undefined;
  size?: number | undefined;
  turnCost?: number | ((degrees: number) => number) | undefined;
};
type RouteOptions = SearchOptions & {
  arrive?: core.Direction | undefined;
  nearest?: boolean | undefined;
  openEnds?: "start" | "goal" | NamesIn<core.RouteOptions["openEnds"]> | boolean | undefined;
};
type ReachOptions = SearchOptions & { openEnds?: "start" | NamesIn<core.ReachOptions["openEnds"]> | false | undefined };
type Leg = { dx: bigint; dy: bigint; times: bigint };
type PlanePoint = { x: number | bigint; y: number | bigint };
type PlaneOptions = { piece?: core.PieceName | PieceDefinition | undefined };
type PlaneRoute = { legs: readonly Leg[]; moves: bigint };
type Grid = {
  costAt: (x: number, y: number) => number;
  exitsAt: (x: number, y: number) => core.Direction[];
  height: number;
  setCost: (x: number, y: number, cost: number) => void;
  setExits: (x: number, y: number, exits: readonly core.Direction[]) => void;
  width: number;
};
type GridClass = {
  new (width: number, height: number): core.Grid;
  from: (width: number, height: number, costAt: (x: number, y: number) => number) => core.Grid;
  fromRows: (rows: readonly ArrayLike<CellValue>[], legend?: Legend) => core.Grid;
  fromText: (text: string, legend?: Legend) => core.Grid;
};

export type Core = [
  Fits<"block" | "cut" | "ignore", core.Corners>,
  Fits<"north" | "northeast" | "east" | "southeast" | "south" | "southwest" | "west" | "northwest", core.Direction>,
  Fits<"OUTSIDE_GRID" | "START_ON_WALL" | "TOO_LARGE", core.ErrorCode>,
  Fits<`BAD_${"POINT" | "OPTION" | "PIECE" | "MAP" | "BOX" | "LINK"}`, core.ErrorCode>,
  Fits<"cost" | "turns" | "moves", core.Measure>,
  Fits<
    "4-way" | "8-way" | "8-way-cut" | "king" | "knight" | "bishop" | "rook" | "queen" | "super-ryuma",
    core.PieceName
  >,
  Fits<core.Corners | core.Direction | core.ErrorCode | core.Measure | core.PieceName, string>,
  Same<core.CellValue, CellValue>,
  Same<core.Field, Field>,
  Same<core.Leg, Leg>,
  Same<core.Legend, Legend>,
  Same<core.Move, Move>,
  Same<core.Piece, Piece>,
  Same<core.PieceDefinition, PieceDefinition>,
  Same<core.PlaneOptions, PlaneOptions>,
  Same<core.PlanePoint, PlanePoint>,
  Same<core.PlaneRoute, PlaneRoute>,
  Same<core.Point, Point>,
  Same<core.ReachOptions, ReachOptions>,
  Same<core.Route, Route>,
  Same<core.RouteOptions, RouteOptions>,
  Fits<core.ReachOptions, core.RouteOptions>,
  Fits<core.Grid, Grid>,
  Fits<typeof core.Grid, GridClass>,
  Fits<core.TurnwiseError, Error & { code: core.ErrorCode; name: "TurnwiseError" }>,
  Fits<typeof core.TurnwiseError, new (code: core.ErrorCode, message: string) => core.TurnwiseError>,
  Fits<typeof core.definePiece, (definition: PieceDefinition | string) => Piece>,
  Fits<typeof core.findRoute, (grid: core.Grid, from: Points, to: Points, options?: RouteOptions) => Route | null>,
  Fits<typeof core.planeRoute, (from: PlanePoint, to: PlanePoint, options?: PlaneOptions) => PlaneRoute | null>,
  Fits<typeof core.reach, (grid: core.Grid, from: Points, options?: ReachOptions) => Field>,
];

type MapData =
  | string
  | Uint8Array
  | ArrayBuffer
  | readonly ArrayLike<CellValue>[]
  | Readonly<Record<string, unknown>>
  | { readonly tilewidth: number };
type MapOptions = Legend & {
  empty?: "wall" | "open" | NamesIn<formats.MapOptions["empty"]> | undefined;
  files?: Readonly<Record<string, MapData>> | ReadonlyMap<string, MapData> | undefined;
  format?: formats.MapFormat | "csv" | "tsv" | "json" | NamesIn<formats.MapOptions["format"]> | undefined;
  header?: boolean | undefined;
  wallsLayer?: string | undefined;
};
type LoadedMap = {
  format: formats.MapFormat;
  goals: readonly Point[];
  grid: core.Grid;
  starts: readonly Point[];
  toCell: (point: Point) => Point;
  toWorld: (cell: Point) => Point;
  warnings: readonly string[];
};

export type Formats = [
  Fits<"text" | "matrix" | "movingai" | "png" | "pgm" | "ros" | "tiled", formats.MapFormat>,
  Fits<formats.MapFormat, string>,
  Same<formats.LoadedMap, LoadedMap>,
  Same<formats.MapData, MapData>,
  Same<formats.MapOptions, MapOptions>,
  Fits<typeof formats.parseMap, (data: MapData, options?: MapOptions) => LoadedMap>,
  Same<node.LoadedMap, LoadedMap>,
  Same<node.MapOptions, MapOptions>,
  Fits<typeof node.loadMap, (path: string | { readonly href: string }, options?: MapOptions) => Promise<LoadedMap>>,
];

type PictureOptions = { cellSize?: number | undefined; title?: string | undefined };
type Scene = {
  field?: Field | undefined;
  goals?: readonly Point[] | undefined;
  grid: core.Grid;
  route?: Route | null | undefined;
  starts?: readonly Point[] | undefined;
};

export type Render = [
  Same<render.PictureOptions, PictureOptions>,
  Same<render.Scene, Scene>,
  Fits<typeof render.renderPng, (scene: Scene, options?: PictureOptions) => Uint8Array<ArrayBuffer>>,
  Fits<typeof render.renderSvg, (scene: Scene, options?: PictureOptions) => string>,
];

type Box = { group?: boolean | undefined; height: number; id: string | number; width: number; x: number; y: number };
type BoxEnd = { at?: number | undefined; box: string | number; side?: connectors.Side | undefined };
type PointEnd = Point & { side?: connectors.Side | undefined };
type Link = { from: BoxEnd | PointEnd; id?: unknown; to: BoxEnd | PointEnd };
type Line = { distance: number; points: readonly Point[]; turns: number };
type DiagramOptions = { margin?: number | undefined; spacing?: number | undefined; turnCost?: number | undefined };
type SvgPathOptions = { radius?: number | undefined };
type Diagram = {
  deleteBox: (id: string | number) => void;
  route: (links: readonly Link[]) => (Line | null)[];
  setBox: (box: Box) => void;
};

export type Connectors = [
  Fits<"top" | "right" | "bottom" | "left", connectors.Side>,
  Fits<connectors.Side, string>,
  Same<connectors.Box, Box>,
  Same<connectors.BoxEnd, BoxEnd>,
  Same<connectors.DiagramOptions, DiagramOptions>,
  Same<connectors.End, BoxEnd | PointEnd>,
  Same<connectors.Line, Line>,
  Same<connectors.Link, Link>,
  Same<connectors.Point, Point>,
  Same<connectors.PointEnd, PointEnd>,
  Same<connectors.SvgPathOptions, SvgPathOptions>,
  Fits<connectors.Diagram, Diagram>,
  Fits<typeof connectors.Diagram, new (boxes?: readonly Box[], options?: DiagramOptions) => Diagram>,
  Fits<typeof connectors.labelPosition, (line: { readonly points: readonly Point[] }, at?: number) => Point>,
  Fits<typeof connectors.svgPath, (line: { readonly points: readonly Point[] }, options?: SvgPathOptions) => string>,
];
