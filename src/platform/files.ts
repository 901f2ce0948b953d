export function download(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const TYPES = { '.csv': 'text/csv', '.html': 'text/html', '.txt': 'text/plain' };

/** The title may be anything that someone typed. */
export function saveAs(title: string, ending: keyof typeof TYPES, text: string): void {
  download(new Blob([text], { type: TYPES[ending] }), title.replace(/[\\/:*?"<>|]+/g, ' ').trim() + ending);
}

export function dataAddressOf(blob: Blob): Promise<string> {
  return read((reader) => reader.readAsDataURL(blob));
}

/** Unlike `Blob.text`, this reads the UTF-16 that Windows calls "Unicode text". */
export function readFileText(file: Blob): Promise<string> {
  return read((reader) => reader.readAsText(file));
}

function read(start: (reader: FileReader) => void): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    start(reader);
  });
}
