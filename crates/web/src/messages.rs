//! What every game says.

crate::declare_messages! {
    Common {
        Start => "スタート", "Start";
        Reset => "リセット", "Reset";
        Undo => "戻る", "Undo";
        Redo => "進む", "Redo";
        Hint => "ヒント", "Hint";
        Cancel => "中止", "Cancel";
        Level => "難易度", "Difficulty";
        AppliesOnStart => "「スタート」を押すと切り替わります。", "Press Start to switch.";
        Dealing => "問題を作っています…", "Dealing…";
        Thinking => "考えています…", "Thinking…";
        Progress => "進み具合", "Progress";
        More => "遊び方・その他", "Help and more";
        HowToPlay => "遊び方", "How to play";
        Keys => "キーボードでは、矢印キーでマスを選び、Enter かスペースで押します。",
            "On a keyboard, move with the arrow keys and press Enter or Space.";
        Share => "共有", "Share";
        Copied => "コピーしました。", "Copied.";
        CopyThis => "この文をコピーしてください。", "Copy this text.";
        Daily => "{0} の問題", "Puzzle for {0}";
        Streak => "{0}日連続", "{0}-day streak";
        SaveSetAside => "保存されたゲームを読めなかったため、別に残して新しく始めました。",
            "The saved game could not be read, so it was set aside and a new one started.";
        BadLink => "リンクを開けません。{0}", "The link cannot be opened. {0}";

        BadOption => "{0}「{1}」は使えません。{2}", "{0} \"{1}\" cannot be used. {2}";
        MissingOption => "{0} を指定してください。", "{0} is required.";
        AllowedChoices => "使える値: {0}", "Allowed: {0}.";
        AllowedNumbers => "使える値: {0}〜{1} の整数", "Allowed: a whole number from {0} to {1}.";
        AllowedSizes => "使える値: 1x1〜{0}x{0}（横x縦）", "Allowed: width x height, from 1x1 to {0}x{0}.";
        Busy => "考えている間は打てません。", "No move can be made while the widget is busy.";
        BadMove => "{0}手目: {1}", "Move {0}: {1}";
        TooLong => "長すぎます（上限は 1 MB）。", "The text is longer than 1 MB.";
        TooLarge => "盤面は縦横とも {0} マスまでです。", "A board has at most {0} rows and {0} columns.";
        Empty => "盤面が空です。", "The board is empty.";
        UnknownSymbol => "{0}行{1}列の「{2}」は使えない文字です。", "Row {0}, column {1}: \"{2}\" is not a cell of this game.";
        Ambiguous => "{0}行{1}列の区切りがあいまいです。行は / で区切ってください。",
            "Row {0}, column {1}: it is unclear where cells and rows end. Put / between rows.";
        Ragged => "{0}行目は{2}マスですが、1行目は{1}マスです。", "Row {0} has {2} cell{2?s}, but row 1 has {1}.";
        NotAMove => "手として読めません。マスは b2 のように書きます。", "That is not a move. Cells are written like b2.";
        DamagedRecord => "記録が壊れているか、途中で切れています。", "The record is damaged or cut short.";
        NewerRecord => "新しい版で作られた記録です。", "The record was made by a newer version.";
        OtherGame => "別のゲームの記録です。", "The record is of another game.";
        Unreadable => "読み取れません。", "The text cannot be read.";
    }
}
