/** The part of Emscripten's module that the page uses. */
interface Program {
    FS: {
        mkdirTree(path: string): void;
        writeFile(path: string, data: string | Uint8Array): void;
    };
    [name: `_${string}`]: (address: number) => void;
    stringToNewUTF8(text: string): number;
    callMain(words: string[]): void;
}

/** Calls one of the functions at the end of page.cpp. */
type Tell = (name: string, text?: string) => void;

declare function stonestep_entry(settings: object): Promise<Program>;
declare const DecompressionStream: new (format: 'gzip') => TransformStream<Uint8Array, Uint8Array>;
