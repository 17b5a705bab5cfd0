//! What Minesweeper says.

use crate::language::Lang;
use crate::refusal::Explain;
use masume_core::minesweeper::Fault;
use masume_core::text::number;

crate::declare_messages! {
    Message {
        Title => "マインスイーパー", "Minesweeper";
        MinesLeft => "残りの地雷", "Still to flag:";
        Counter => "{0}個", "{0} mine{0?s}";
        Seconds => "{0}.{1}秒", "{0}.{1} s";
        Figures => " · 3BV {0}/{1} · 効率 {2}%", " · 3BV {0}/{1} · efficiency {2}%";
        BestTime => "ベストタイム（{0}）: {1}", "Best time ({0}): {1}";

        Tool => "クリックの動作", "What a click does";
        OpenTool => "通常", "Open";
        FlagTool => "フラグ", "Flag";
        Classic => "クラシック", "Classic";
        Beginner => "初級", "Beginner";
        Intermediate => "中級", "Intermediate";
        Expert => "上級", "Expert";
        CustomField => "{0}×{1}、地雷{2}個", "{0}×{1} with {2} mine{2?s}";
        Width => "横", "Width";
        Height => "縦", "Height";
        Mines => "地雷の数", "Mines";
        AllowGuessing => "運が必要な盤面も出す", "Allow fields that need a guess";
        ShowOdds => "地雷の確率（%）を表示", "Show the chance of a mine (%)";
        Pause => "一時停止", "Pause";
        Resume => "再開", "Resume";

        FirstClickIsSafe => "最初のマスは、どこを開いても安全です。", "Open any cell. The first is always safe.";
        FirstClickHint => "最初のマスは安全です。{0} を開きましょう。", "The first cell is always safe. Try {0}.";
        SameField => "印のマスを開くと同じ盤面、ほかのマスなら新しい盤面です。",
            "Open the marked cell for the same field, or another for a new one.";
        Aim => "地雷のないマスをすべて開きましょう。", "Open every cell that has no mine.";
        Logical => "この盤面は、運に頼らず解けます。", "This field never needs a guess.";
        NotLogical => "運に頼らず解ける盤面を作れませんでした。この盤面は運が必要かもしれません。",
            "No guess-free field was found in time. This one may need a guess.";
        Paused => "一時停止中", "Paused";
        PausedStatus => "一時停止中です。盤面を押すと再開します。", "Paused. Click the field to go on.";
        Cleared => "クリア!", "Cleared!";
        ClearedStatus => "クリア! 盤面を押すともう一度遊べます。", "Cleared! Click the field to play again.";
        ClearedInBestTime => "クリア! ベストタイムです。", "Cleared! That is your best time.";
        GameOver => "ゲームオーバー", "Game over";
        GameOverStatus => "ゲームオーバー。{0}盤面を押すともう一度遊べます。", "Game over. {0}Click the field to play again.";
        MissedSafeCell => "{0} なら確実に安全でした。", "{0} was certainly safe. ";
        NoSafeCell => "確実に安全なマスはありませんでした。", "No cell was certainly safe. ";
        TooHard => "複雑すぎて、時間内に計算できませんでした。", "This position is too tangled to work out in time.";

        Clue => "{0} の「{1}」", "{1} at {0}";
        IsSafe => "{0} は安全", "{0} is safe";
        IsMine => "{0} は地雷", "{0} is a mine";
        NumberIsMet => "{1}の地雷はすべて見つかっているので、{0}です。", "The {1} has all its mines already, so {0}.";
        NumberIsFull => "{1}の周りには閉じたマスがその数しかないので、{0}です。",
            "The {1} needs every closed cell around it, so {0}.";
        PairClears => "{1}を満たすと、共通のマスだけで{2}も満たされるので、{0}です。",
            "The {1} puts enough mines in the cells they share to satisfy the {2}, so {0}.";
        PairForces => "{2}と共通のマスに置ける地雷では{1}に足りず、ほかのマスがすべて必要なので、{0}です。",
            "The {2} allows so few mines in the cells they share that the {1} needs all its others, so {0}.";
        ByNumbers => "印の数字をすべて満たす置き方では、必ず {0}です。", "The marked numbers can all be right only if {0}.";
        ByTotalAndNumbers => "印の数字と残りの地雷の数を合わせると、{0}です。",
            "The marked numbers and the count of mines left agree only if {0}.";
        ByTotal => "残りの地雷の数から、{0}です。", "The count of mines left shows that {0}.";
        WrongFlagHint => "{0} の旗は間違いです。", "The flag on {0} is wrong. ";
        Guess => "確実なマスがなく、運が必要です。おすすめは {0}（安全率{1}%）です。",
            "A guess is needed. Try {0}, which is {1}% safe.";
        PerfectGuess => "確実なマスがなく、運が必要です。最善は {0}（安全率{1}%、勝率{2}%）です。",
            "A guess is needed. The best is {0}: {1}% safe, and {2}% to win.";
        CoinToss => "運が必要です。{0}（安全率{1}%）の二択は待っても決まらないので、先に開きましょう。",
            "A guess is needed. No number will settle the toss-up at {0} ({1}% safe), so take it now.";

        Hidden => "未開封", "hidden";
        Flag => "旗", "flag";
        Mine => "地雷", "mine";
        Exploded => "爆発した地雷", "exploded mine";
        FlaggedMine => "旗を立てた地雷", "flagged mine";
        WrongFlag => "間違った旗", "wrong flag";
        SafeLabel => "、安全", ", safe";
        DangerLabel => "、ヒント: 地雷", ", hint: a mine";
        GuessLabel => "、おすすめ", ", best guess";
        ClueLabel => "、ヒントの根拠", ", proves the hint";
        RiskLabel => "、危険度{0}%", ", {0}% risk";
        Opened => "{0} は{2}。{1}マス開きました。", "{0} is {2}. Opened {1} cell{1?s}.";
        Flagged => "{0} に旗を立てました。", "Flagged {0}.";
        Unflagged => "{0} の旗を外しました。", "Unflagged {0}.";

        HowToPlay => "数字は、周りの8マスにある地雷の数です。地雷のないマスをすべて開くか、地雷だけに旗を立てればクリアです。",
            "A number counts the mines in the eight cells around it. Open every safe cell, or flag exactly the mines, to win.";
        HowToFlag => "右クリックか長押しで旗を立てます。旗の数がそろった数字を押すと、周りをまとめて開きます。ヒントや「戻る」を使うとベストタイムに残りません。",
            "Right-click or long-press to flag. Click a number that has all its flags to open the rest around it. Hints and undo keep a game out of best times.";
        Keys => "F キーで旗、C でまとめて開く、H でヒント、P で一時停止。", "F flags, C opens around a number, H gives a hint and P pauses.";
        SharedWin => "{0}を{1}でクリア!", "{0}: cleared in {1}!";
        SharedField => "{0}。この盤面、解けますか？", "{0}. Can you clear this field?";

        OffBoard => "そのマスは盤面にありません。", "That cell is not on the field.";
        Finished => "ゲームは終わっています。", "The game is over.";
        CellIsFlagged => "旗のあるマスは開けません。", "A flagged cell cannot be opened.";
        AlreadyOpen => "開いたマスに旗は立てられません。", "An open cell cannot be flagged.";
        NoChord => "周りの旗の数が合わないか、開くマスがありません。", "The flags do not match that number, or it has nothing to open.";
        NotLaid => "地雷がまだ置かれていません。", "The mines are not laid yet.";
        MineCount => "この盤面に置ける地雷は 1〜{0} 個です。", "This field holds from 1 to {0} mines.";
        NoRoom => "盤面には2マス以上が必要です。", "A field needs at least two cells.";
        WrongNumber => "{0}（{1}行{2}列）の数字が合いません。周りの地雷は{3}個です。",
            "The number at {0} (row {1}, column {2}) should be {3}, to match the mines around it.";
    }
}

impl Explain for Fault {
    fn explain(self, lang: Lang) -> String {
        let message = match self {
            Self::MineCount { most: 0 } => Message::NoRoom,
            Self::MineCount { most } => return Message::MineCount.count(lang, &[most]),
            Self::WrongNumber { cell, actual } => {
                let (row, column) = (number(u32::from(cell.row) + 1), number(u32::from(cell.column) + 1));
                return Message::WrongNumber.fill(lang, &[&cell.name(), &row, &column, &number(actual.into())]);
            }
            Self::OffBoard => Message::OffBoard,
            Self::Flagged => Message::CellIsFlagged,
            Self::AlreadyOpen => Message::AlreadyOpen,
            Self::NoChord => Message::NoChord,
            Self::NotLaid => Message::NotLaid,
            _ => Message::Finished,
        };
        message.text(lang).into()
    }
}
