//! What Minesweeper says.

use crate::text::{Common, Explain, Lang};
use masume_core::minesweeper::Fault;
use masume_core::text::number;
use masume_core::{Form, TextError};

crate::declare_messages! {
    Message {
        Title => "マインスイーパー", "Minesweeper";
        MinesLeft => "残りの地雷", "Still to flag:";
        Counter => "{0}個", "{0} mine{0?s}";
        Seconds => "{0}.{1}秒", "{0}.{1} s";
        Figures => " · 3BV {0}/{1} · 効率 {2}%", " · 3BV {0}/{1} · efficiency {2}%";
        BestTime => "ベストタイム（{0}）: {1}", "Best time ({0}): {1}";

        Tool => "マスを押したときの動作", "What pressing a cell does";
        OpenTool => "通常", "Open";
        FlagTool => "フラグ", "Flag";
        Classic => "クラシック", "Classic";
        Beginner => "初級", "Beginner";
        Intermediate => "中級", "Intermediate";
        Expert => "上級", "Expert";
        CustomField => "{0}×{1}、地雷{2}個", "{0}×{1} with {2} mine{2?s}";
        Mines => "地雷の数", "Mines";
        Total => "地雷の総数（任意）", "Mines, if known";
        AllowGuessing => "運が必要な盤面も出す", "Allow fields that need a guess";
        ShowOdds => "地雷の確率（%）を表示", "Show the chance of a mine (%)";
        Odds => "確率", "Odds";
        Explain => "解説", "Explain";
        Pause => "一時停止", "Pause";
        Resume => "再開", "Resume";

        FirstClickIsSafe => "最初のマスは、どこを開いても安全です。", "Open any cell. The first is always safe.";
        FirstClickHint => "最初のマスは安全です。{0} を開きましょう。", "The first cell is always safe. Try {0}.";
        SameField => "印のマスを開くと同じ盤面、ほかのマスなら新しい盤面です。",
            "Open the marked cell for the same field, or another for a new one.";
        Aim => "地雷のないマスを、すべて開きましょう。", "Open every cell that has no mine.";
        Logical => "この盤面は、運に頼らず解けます。", "This field never needs a guess.";
        NotLogical => "この盤面は、運が必要かもしれません。", "No guess-free field was found in time. This one may need a guess.";
        Paused => "一時停止中", "Paused";
        PausedStatus => "一時停止中です。盤面を押すと再開します。", "Paused. {0} the field to go on.";
        ClearedInBestTime => "クリア! ベストタイムです。", "Cleared! That is your best time.";
        GameOver => "ゲームオーバー", "Game over";
        GameOverStatus => "ゲームオーバー。{0}", "Game over. {0}";
        MissedSafeCell => "{0} なら確実に安全でした。", "{0} was certainly safe.";
        NoSafeCell => "確実に安全なマスはありませんでした。", "No cell was certainly safe.";
        TooHard => "複雑すぎて、時間内に計算できませんでした。", "This position is too tangled to work out in time.";
        Certain => "確実に安全なマスは{0}個、確実な地雷は{1}個です。", "Certain: {0} safe cell{0?s} and {1} mine{1?s}.";
        Contradiction => "この数字をすべて満たす地雷の置き方はありません。", "No layout of mines fits these numbers.";
        NothingLeft => "分かるマスは、もうありません。", "There is nothing more to find.";

        Blue => "青", "blue";
        Yellow => "黄", "yellow";
        Clue => "{0}の「{1}」({2})", "the {0} {1} at {2}";
        ClueLessFlags => "{0}の「{1}」({2}、あと{3}個)", "the {0} {1} at {2} ({3} to go)";
        TheTotal => "残りの地雷の数", "the mine count";
        EarlierStep => "{0}のマス(手順{1})", "the {0} area from step {1}";
        Pattern => "{0} の定石：", "The {0} pattern. ";
        NumberIsMet => "{0}の地雷は、すべて見つかっています。", "No more mines are left for {0}, ";
        NumberIsFull => "{0}には{3}個必要で、閉じたマスも{3}個です。", "With {3} closed cell{3?s} for {3} mine{3?s}, {0} needs every one, ";
        AllowsAtMost => "{0}から、重なるマスの地雷は{2}個以下。{1}には{3}個必要です。",
            "In the shared cells {0} allows at most {2}, but {1} needs {3}, ";
        PutsAtLeast => "{0}から、重なるマスの地雷は{2}個以上。{1}は{3}個までです。",
            "In the shared cells {0} puts at least {2}, and {1} takes only {3}, ";
        Together => "青の数字をすべて満たす置き方は、どれもここが同じです。", "Every way to satisfy all the blue numbers agrees here, ";
        AtLeastElsewhere => "だから、残りのマスに{0}個以上あります。", "so its other cells hold at least {0}.";
        AtMostElsewhere => "だから、残りのマスには{0}個以下です。", "so its other cells hold at most {0}.";
        IsSafe => "だから、{0} は安全です。", "so {0} is safe.";
        AreSafe => "だから、{0} は安全です。", "so {0} are safe.";
        IsMine => "だから、{0} は地雷です。", "so {0} is a mine.";
        AreMines => "だから、{0} は地雷です。", "so {0} are mines.";
        WrongFlagHint => "この旗は間違いです。", " Its flag is wrong.";
        NothingCertain => "確実に分かるマスはありません。", "No cell is certain.";
        Guess => "確実なマスがなく、運が必要です。おすすめは {0}（安全率{1}%）です。",
            "A guess is needed. Try {0}, which is {1}% safe.";
        PerfectGuess => "確実なマスがなく、運が必要です。最善は {0}（安全率{1}%、勝率{2}%）です。",
            "A guess is needed. The best is {0}: {1}% safe, and {2}% to win.";
        CoinToss => "運が必要です。{0}（安全率{1}%）の二択は待っても決まらないので、先に開きましょう。",
            "A guess is needed. No number will settle the toss-up at {0} ({1}% safe), so take it now.";

        Question => "確実に安全なマスを開き、確実な地雷に旗を立てましょう。", "Open every cell that must be safe, and flag every sure mine.";
        No => "違います。", "No. ";
        NotCertain => "{0} は、数字からは決まりません。地雷のことも、安全なこともあります。",
            "{0} is not certain: the numbers fit with a mine there, and without one.";

        Hidden => "未開封", "hidden";
        Flag => "旗", "flag";
        Mine => "地雷", "mine";
        Safe => "安全", "safe";
        Exploded => "爆発した地雷", "exploded mine";
        FlaggedMine => "旗を立てた地雷", "flagged mine";
        WrongFlag => "間違った旗", "wrong flag";
        DangerLabel => "ヒント: 地雷", "hint: a mine";
        GuessLabel => "おすすめ", "best guess";
        RiskLabel => "、危険度{0}%", ", {0}% risk";
        Opened => "{0} は{2}。{1}マス開きました。", "{0} is {2}. Opened {1} cell{1?s}.";
        Flagged => "{0} に旗を立てました。", "Flagged {0}.";
        Unflagged => "{0} の旗を外しました。", "Unflagged {0}.";

        HowToPlay => "数字は、周りの8マスにある地雷の数です。地雷のないマスをすべて開くか、地雷だけに旗を立てればクリアです。",
            "A number counts the mines in the eight cells around it. Open every safe cell, or flag exactly the mines, to win.";
        HowToFlag => "長押しか右クリック、Shift＋クリックで旗を立てます。旗の数がそろった数字を押すと、周りをまとめて開きます。",
            "A long press, a right-click or a Shift-click flags. Press a number that has all its flags to open the rest around it.";
        HowToEdit => "数字を選んでマスを押すか、キーで入力します。もう一度押すと閉じます。総数を入れると、すべてのマスの確率が出ます。",
            "Pick a number and press a cell, or type it there. A second press closes the cell. Give the total of mines to see every cell's odds.";
        Keys => "F キーで旗、C でまとめて開く、H でヒント、P で一時停止。", "F flags, C opens around a number, H gives a hint and P pauses.";
        SharedWin => "{0}を{1}でクリア!", "{0}: cleared in {1}!";
        SharedField => "{0}。この盤面、解けますか？", "{0}. Can you clear this field?";

        CellIsFlagged => "旗のあるマスは開けません。", "A flagged cell cannot be opened.";
        AlreadyOpen => "開いたマスに旗は立てられません。", "An open cell cannot be flagged.";
        NoChord => "周りの旗の数が合わないか、開くマスがありません。", "The flags do not match that number, or it has nothing to open.";
        NotLaid => "地雷がまだ置かれていません。board か seed を指定してください。", "The mines are not laid yet. Give a board or a seed.";
        OtherForm => "{0}は読めません。地雷は x、閉じたマスは .、開いたマスは数字で書いてください。",
            "{0} is not read. Write x for a mine, . for a closed cell, and a digit for an open one.";
        Spoilers => "Discord のスポイラー", "A Discord spoiler";
        Framed => "枠つきの盤面", "A field in a frame";
        TwoClosed => "閉じたマスらしい記号が2種類あり、片方は空きか旗かもしれません。閉じたマスは .、空きは 0、旗は f で書いてください。",
            "Of two symbols, either could be a closed cell, and the other a blank or a flag. Write . for closed, 0 for a blank and f for a flag.";
        AsSeen => "地雷（x）がなく、途中の局面のようです。mode=solver か diagram、quiz で使えます。",
            "This has no mine (x), so it is a position as a player sees it. Use mode=solver, diagram or quiz.";
        MineCount => "この盤面に置ける地雷は 1〜{0} 個です。", "This field holds from 1 to {0} mines.";
        NoRoom => "盤面には2マス以上が必要です。", "A field needs at least two cells.";
        WrongNumber => "{0}（{1}行{2}列）の数字が合いません。周りの地雷は{3}個です。",
            "The number at {0} (row {1}, column {2}) should be {3}, to match the mines around it.";
    }
}

pub fn seconds(ms: u32, lang: Lang) -> String {
    Message::Seconds.count(lang, &[ms / 1000, ms / 100 % 10])
}

/// A whole percentage that is 0 or 100 only when that is certain.
pub fn percent(chance: f64) -> u32 {
    let rounded = (chance * 100.0 + 0.5) as u32;
    rounded.max(u32::from(chance > 0.0)).min(99 + u32::from(chance >= 1.0))
}

pub fn brush_name(symbol: u8, lang: Lang) -> &'static str {
    let digit = usize::from(symbol.wrapping_sub(b'0'));
    "012345678".get(digit..digit + 1).unwrap_or(if symbol == b'f' { Message::Flag } else { Message::Safe }.text(lang))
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
            Self::OffBoard => return Common::OffBoard.text(lang).into(),
            Self::Flagged => Message::CellIsFlagged,
            Self::AlreadyOpen => Message::AlreadyOpen,
            Self::NoChord => Message::NoChord,
            Self::NotLaid => Message::NotLaid,
            Self::AsSeen => Message::AsSeen,
            _ => return Common::Finished.text(lang).into(),
        };
        message.text(lang).into()
    }

    fn explain_text(error: TextError, lang: Lang) -> Option<String> {
        let form = match error {
            TextError::Form(Form::TwoClosed) => return Some(Message::TwoClosed.text(lang).into()),
            TextError::Form(Form::Mbf) => "MBF",
            TextError::Form(Form::Spoilers) => Message::Spoilers.text(lang),
            TextError::Form(Form::Framed) => Message::Framed.text(lang),
            _ => return None,
        };
        Some(Message::OtherForm.fill(lang, &[form]))
    }
}
