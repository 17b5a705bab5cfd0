//! What every game says.

crate::declare_messages! {
    Common {
        Start => "スタート", "Start";
        Reset => "リセット", "Reset";
        Undo => "戻る", "Undo";
        Redo => "進む", "Redo";
        Hint => "ヒント", "Hint";
        Cancel => "中止", "Cancel";
        Close => "閉じる", "Close";
        Next => "次へ", "Next";
        Previous => "前へ", "Previous";
        First => "最初へ", "First";
        Last => "最後へ", "Last";
        Level => "難易度", "Difficulty";
        Width => "横", "Width";
        Height => "縦", "Height";
        Cleared => "クリア!", "Cleared!";
        Challenge => "この問題、解けますか？", "Can you solve this one?";
        AppliesOnStart => "「スタート」を押すと切り替わります。", "Press Start to switch.";
        Dealing => "問題を作っています…", "Dealing…";
        Thinking => "考えています…", "Thinking…";
        Progress => "進み具合", "Progress";
        More => "遊び方・その他", "Help and more";
        Keys => "キーボードでは、矢印キーでマスを選び、Enter かスペースで押します。",
            "On a keyboard, move with the arrow keys and press Enter or Space.";
        BackToLine => "本筋へ", "Main line";
        PlayOn => "ここから", "Play on";
        Hinted => "ヒント", "hint";
        HintMove => "{0} がおすすめです。", "Try {0}.";
        Solution => "解答を再生", "Replay a solution";
        Replaying => "解答を再生しています。", "Replaying a solution.";
        Unsolvable => "この盤面には解がありません。", "This board has no solution.";
        OutOfTime => "時間内には分かりませんでした。", "Not known: the search ran out of time.";
        Rewound => "クリアできる最後の局面に戻しました。", "Back at the last winnable position.";
        RewoundToKnown => "クリアできると分かった最後の局面に戻しました。", "Back at the last position known to be winnable.";
        NoPuzzle => "時間内に問題を作れませんでした。", "No puzzle was found in time.";

        Share => "共有", "Share";
        Copied => "コピーしました。", "Copied.";
        CopyThis => "この文をコピーしてください。", "Copy this text.";
        WithHints => "（ヒントあり）", " (with hints)";
        WithSolution => "（解答を見ました）", " (I saw the solution)";
        WithRetry => "（やり直しあり）", " (on a retry)";

        Today => "今日の問題", "Today's puzzle";
        ToGame => "対局へ", "Play a game";
        Streak => "{0}日連続", "{0}-day streak";
        FirstDay => "連続記録スタート", "1-day streak";
        Days => "{0}日プレイ・最長{1}日", "Played {0} · best {1}";
        Recent => "この7日間で{0}日クリア", "Solved on {0} of the last 7 days";
        NextPuzzle => "次の問題まで {0}:{1}{2}", "Next in {0}:{1}{2}";

        NoStreak => "{0}ため、連続記録には数えません。", "No streak: {0}.";
        NoBestTime => "{0}ため、ベストタイムには残りません。", "No best time: {0}.";
        FewerStars => "{0}ため、星が減りました。リセットで再挑戦できます。", "Stars lost: {0}. Reset to try afresh.";
        Retried => "やり直した", "you had another try";
        Probed => "旗で地雷を探れた", "a full set of flags gave a mine away";
        WasHinted => "ヒントを使った", "you had a hint";
        WasShown => "解答を見た", "the solution was shown";
        Changed => "今日の問題ではない", "this is not today's puzzle";
        Foul => "相手の手も打ったため、正解にはなりません。", "That does not count: you moved for the defence.";
        NotDealt => "ここで作った盤面ではない", "this board was not dealt here";

        SaveSetAside => "保存されたゲームを読めなかったため、別に残して新しく始めました。",
            "The saved game could not be read, so it was set aside and a new one started.";
        StorageFull => "保存領域がいっぱいで、保存できません。", "Storage is full, so this game is not saved.";
        BadLink => "リンクを開けません。{0}", "The link cannot be opened. {0}";

        Red => "赤", "red";
        Green => "緑", "green";
        Blue => "青", "blue";
        Yellow => "黄", "yellow";
        Ring => "丸印", "ringed";
        Shade => "色付き", "shaded";
        Arrow => "{0} への矢印", "arrow to {0}";

        FirstPosition => "開始局面", "Start";
        MoveMade => "{0}手目 {1}", "{0}. {1}";
        NextMove => "次は {0}", "next {0}";
        Pass => "パス", "pass";
        Moves => "手順", "Moves";
        ReplayKeys => "← → Home End で手を進め、Shift と矢印キーでマスを選びます。盤面で別の手も試せます。",
            "← → Home and End step through the moves, and Shift with an arrow picks a cell. You can try moves of your own.";

        WhichMove => "次の一手は？", "What is the right move?";
        Right => "正解です！", "Correct!";
        Wrong => "{0} ではありません。", "{0} is not the answer.";
        Remaining => "正解。あと{0}マスです。", "Right. {0} more to find.";
        Answer => "答えは {0} です。", "The answer: {0}.";
        GiveUp => "答えを見る", "Show answer";
        TryAgain => "もう一度", "Try again";
        Target => "目標", "Target";
        ReachTarget => "目標の形にしましょう。", "Make the target shape.";
        OffTarget => "ここからは目標の形にできません。", "The target can no longer be reached.";
        NoAnswer => "この局面には正解がありません。", "This position has no right answer.";
        Unproved => "この局面は読み切れません。クイズなら answer を指定してください。",
            "This position cannot be proved. For a quiz, give an answer.";
        NoTargets => "このゲームには目標の盤面を指定できません。", "This game takes no target.";
        OtherShape => "盤面と同じ形にしてください。", "It must have the board's shape.";

        Stage => "ステージ {0}/{1}", "Stage {0}/{1}";
        StageButton => "ステージ {0}、星{1}個", "Stage {0}, {1} star{1?s}";
        Stars => "一度で解けば星3つ、やり直すと2つ、ヒントを使うと1つです。",
            "A clean clear earns three stars, one with a slip two, and one with a hint one.";

        PlayIt => "遊ぶ", "Play";
        Edit => "編集", "Edit";
        Clear => "消去", "Clear";
        Paste => "貼り付け", "Paste";
        PasteFirst => "先に貼り付けてください。", "Paste something first.";
        Working => "解き方", "Working";
        Stop => "止める", "Stop";
        Brush => "置くもの", "What to draw";
        BoardText => "盤面のテキスト（貼り付けできます）", "Board text (you can paste one)";
        Likelier => "{0} のつもりなら、そう書いてください。", "If you meant {0}, write it that way.";
        HowToEdit => "盤面を描くか、テキストを貼り付けると、答えが出ます。", "Draw or paste a position, and the answer follows.";

        Misspelt => "「{0}」は「{1}」の間違いでは？", "\"{0}\" is not an option. Did you mean \"{1}\"?";
        BadOption => "{0}「{1}」は使えません。{2}", "{0} \"{1}\" cannot be used. {2}";
        BadMove => "{0}手目「{1}」: {2}", "Move {0}, \"{1}\": {2}";
        BadStage => "ステージ {0}「{1}」: {2}", "Stage {0}, \"{1}\": {2}";
        BadMark => "「{0}」は印として読めません。盤上のマスで c4、c4:A、c4-e4/red のように書きます。",
            "\"{0}\" is no mark on this board. Marks are written like c4, c4:A and c4-e4/red.";
        Unbalanced => "かっこの対応が合いません。", "A bracket has no partner.";
        NothingToReplace => "置き換える手が前にありません。", "No move comes before this variation.";
        TooManyMoves => "10,000手までです。", "The limit is 10,000 moves.";
        TooDeep => "変化の入れ子は20段までです。", "Variations nest at most 20 deep.";
        TooManyStages => "500ステージまでです。", "The limit is 500 stages.";
        MissingOption => "{0} を指定してください。", "{0} is required.";
        AllowedChoices => "使える値: {0}", "Allowed: {0}.";
        AllowedNumbers => "使える値: {0}〜{1} の整数", "Allowed: a whole number from {0} to {1}.";
        AllowedColors => "使える値: #a83a24 のような色", "Allowed: a colour such as #a83a24.";
        AllowedSizes => "使える値: 1x1〜{0}x{0}（横x縦）", "Allowed: width x height, from 1x1 to {0}x{0}.";
        Busy => "考えている間は打てません。", "No move can be made while the widget is busy.";
        Finished => "ゲームは終わっています。", "The game is over.";
        OffBoard => "そのマスは盤面にありません。", "That cell is not on the board.";
        TooLong => "長すぎます（上限は 1 MB）。", "The text is longer than 1 MB.";
        TooLarge => "盤面は縦横とも {0} マスまでです。", "A board has at most {0} rows and {0} columns.";
        Empty => "盤面が空です。", "The board is empty.";
        UnknownSymbol => "{0}行{1}列の「{2}」は使えない文字です。", "Row {0}, column {1}: \"{2}\" is not a cell of this game.";
        Ambiguous => "{0}行{1}列の区切りがあいまいです。全マスを書き、行は / で区切ってください。",
            "Row {0}, column {1}: it is unclear where cells and rows end. Write every cell, and put / between rows.";
        Ragged => "{0}行目は{2}マスですが、1行目は{1}マスです。", "Row {0} has {2} cell{2?s}, but row 1 has {1}.";
        BlankCell => "{0}行目の端に空白があります。全マスを書くか、字下げをそろえてください。",
            "Row {0} starts with a blank. Write every cell, or indent all rows alike.";
        SizeLine => "1行目の大きさが盤面（{0}x{1}）と合いません。", "The size on the first line does not match the board, which is {0}x{1}.";
        GameId => "Simon Tatham のゲーム ID は読めません。盤面を1行ずつ書いてください。",
            "A Simon Tatham game ID is not read. Write the board row by row.";
        NotAMove => "手として読めません。マスは b2 のように書きます。", "That is not a move. Cells are written like b2.";
        DamagedRecord => "記録が壊れているか、途中で切れています。", "The record is damaged or cut short.";
        NewerRecord => "新しい版で作られた記録です。", "The record was made by a newer version.";
        OtherGame => "別のゲームの記録です。", "The record is of another game.";
        Unreadable => "読み取れません。", "The text cannot be read.";
    }
}
