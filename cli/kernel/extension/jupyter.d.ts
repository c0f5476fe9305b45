// The parts of JupyterLab 4 that the extension uses.

export interface Signal<News = unknown> {
    connect(listener: (sender: unknown, news: News) => void): void;
}

export interface Context {
    ready: Promise<void>;
    path: string;
    isDisposed: boolean;
    save(): Promise<void>;
    model: { dirty: boolean; contentChanged: Signal; sharedModel: { insertCell(index: number, cell: object): void } };
}

export interface Cell {
    node: HTMLElement;
    model: {
        id: string;
        getMetadata(key: "tags"): string[] | undefined;
        sharedModel: { getSource(): string; setSource(source: string): void };
        outputs?: { toJSON(): { output_type: string; data?: Record<string, unknown> }[] };
    };
}

export interface Notebook {
    widgets: Cell[];
    activeCellIndex: number;
    mode: "command" | "edit";
    deselectAll(): void;
    scrollToItem(index: number, alignment: string): Promise<void>;
}

export interface Panel {
    node: HTMLElement;
    content: Notebook;
    context: Context;
    contentHeader: { addWidget(widget: unknown): void };
    sessionContext: { kernelDisplayName: string; kernelChanged: Signal };
}

export interface Lab {
    commands: { execute(name: string, details?: object): Promise<unknown> };
    docRegistry: { addWidgetExtension(kind: string, watcher: { createNew(panel: Panel, context: Context): void }): void };
}

export interface Packages {
    "@jupyterlab/coreutils": { PageConfig: { getOption(name: string): string } };
    "@jupyterlab/notebook": { NotebookActions: { executed: Signal<{ notebook: Notebook; cell: Cell }> } };
    "@lumino/widgets": { Widget: new (options: { node: HTMLElement }) => unknown };
}
