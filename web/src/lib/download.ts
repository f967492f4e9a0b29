export function saveFile(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

export function saveRecord(game: string, record: string): void {
  const name = `${game}-${new Date().toISOString().slice(0, 10)}.pgn`;
  saveFile(new File([record], name, { type: "application/x-chess-pgn" }));
}
