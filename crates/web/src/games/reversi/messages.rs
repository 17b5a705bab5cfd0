//! What Reversi says.

use crate::text::{Explain, Lang};
use masume_core::reversi::{Color, Fault};
use masume_core::text::{concat, number};
use masume_core::{Form, TextError};

crate::declare_messages! {
    Message {
        Title => "リバーシ", "Reversi";
        Black => "黒", "Black";
        White => "白", "White";
        Turn => "{0}の番です", "{0} to move";
        Pass => "{1}が置けないためパスします。{0}の番です。", "{1} cannot move and passes. {0} to move.";
        Wins => "{0}の勝利です！", "{0} wins!";
        Draw => "引き分けです！", "It's a draw!";
        ComputerThinking => "コンピューターが考えています…", "The computer is thinking…";
        Tally => "黒 {0} 対 白 {1}", "Black {0}, White {1}";
        Moved => "{0} {1}、{2}枚返しました。{3}", "{0} {1}, {2} flipped. {3}";

        BlackDisc => "黒", "black";
        WhiteDisc => "白", "white";
        Empty => "空き", "empty";
        Legal => "置けます", "legal move";
        LastMove => "直前の手", "last move";
        Recommended => "おすすめ", "recommended";
        Played => "実戦の手", "played in the game";

        Opponent => "相手", "Opponent";
        TwoPlayers => "2人で対戦", "Two players";
        Computer => "コンピューター", "Computer";
        Two => "2人", "2P";
        Cpu => "CPU", "CPU";
        Side => "あなたの色", "Your side";
        PlayBlack => "黒（先手）", "Play black";
        PlayWhite => "白（後手）", "Play white";
        Strength => "強さ", "Level";
        Felt => "盤の色", "Board colour";
        Green => "緑", "Green";
        Blue => "青", "Blue";
        Orange => "オレンジ", "Orange";
        Transcript => "棋譜（貼り付けもできます）", "Transcript (you can paste one here)";
        Copy => "棋譜をコピー", "Copy moves";
        Paste => "読み込む", "Load";

        Hint => "{0} がおすすめです（{1}）。", "Try {0} ({1}).";
        BestLine => "最善は {0}（{1}）。読み筋：{2}", "Best is {0} ({1}). Line: {2}";
        LineMove => "読み筋の{0}手目：{1} {2}（{3}）", "Line, move {0}: {1} {2} ({3})";
        Line => "読み筋", "Best line";
        Scores => "評価値", "Scores";
        BlackFirst => "黒番", "Black's turn";
        WhiteFirst => "白番", "White's turn";
        ToMove => "手番", "Side to move";
        Question => "{0}の番です。最善手はどこでしょう？", "{0} to play. Find the best move.";
        Loses => "{0} は{1}石損です。{2}", "{0} loses {1} disc{1?s}. {2}";
        Reply => "{0}は {1} と応じます。", "{0} replies {1}.";
        Opening => "{0}定石", "{0}";
        Tournament => "公式戦のスコアは {0} 対 {1}（空きマスは勝者のもの）", "Tournament score {0}–{1}: the winner gets the empty cells.";
        Estimate => "予想 {0}", "about {0}";
        Exact => "確定 {0}", "exactly {0}";
        ShowScores => "評価値を表示", "Show scores";
        AboutScores => "評価値は終局時の石差の予想です。白い札の数字は、最後まで読み切った確定値です。",
            "A score is the expected final lead in discs. One on a white tag is exact: it was read to the end.";

        Review => "振り返る", "Review";
        Analysing => "解析しています…", "Analysing…";
        Graph => "形勢グラフ", "Evaluation graph";
        GraphPoint => "{0}手目まで、黒 {1}", "After move {0}, Black {1}";
        Costly => "悪手", "Costly";
        AfterPass => "{0}はパス。", "{0} passes. ";
        NoMistakes => "大きな悪手はありません。", "No costly moves.";
        BestMove => "{0}手目 {1} {2}：最善です", "{0}. {1} {2} was best";
        GoodMove => "{0}手目 {1} {2}：ほぼ最善です", "{0}. {1} {2} was nearly best";
        Mistake => "{0}手目 {1} {2}：{3}石損、最善は {4}", "{0}. {1} {2} lost {3}; {4} was best";
        LikelyMistake => "{0}手目 {1} {2}：約{3}石損、最善は {4}", "{0}. {1} {2} lost about {3}; {4} was best";

        Moves => "{0}手", "{0} move{0?s}";
        MovesAndPar => "{0}手・最短{1}手", "{0} / par {1}";
        WipeoutAim => "両方の色を打って、片方を全滅させましょう。", "Play both sides and wipe out one colour.";
        WipedOut => "{0}手で全滅させました！", "Wiped out in {0} move{0?s}!";
        NotWipedOut => "全滅はできませんでした。", "But neither colour was wiped out.";
        WipeoutHint => "{0} に打ちます。最短であと{1}手です。", "Play {0}. The shortest wipe-out takes {1} more.";
        WipeoutNotNear => "近くに全滅は見つかりません。少し戻ってみましょう。", "No wipe-out was found nearby. Try going back.";
        WipeoutImpossible => "ここからは全滅できません。", "No wipe-out is possible from here.";

        PuzzleAim => "{0}の番です。勝つ手を見つけましょう。", "{0} to play and win.";
        NoWin => "{0}の番です。この局面に必勝の手はありません。", "{0} to play. No move forces a win here.";
        Spoiled => "その手では勝てません。戻ってやり直しましょう。", "The win has slipped away. Undo and try again.";
        OnCourse => "その手で正解です！このまま勝ち切りましょう。", "That was right! Now finish the win.";
        Solved => "正解です！", "Solved!";
        Unsolved => "もう一度挑戦しましょう。", "Try again.";

        SharedAgainst => "（{0}を持って、強さ{1}のコンピューターと対戦）", " (as {0}, against computer level {1})";
        SharedSolved => "残り{1}マスの終盤問題を解きました！", "I solved an endgame with {1} empty cell{1?s}!";
        SharedPuzzle => "残り{1}マスの終盤問題、勝てますか？", "Can you win this endgame with {1} empty cell{1?s}?";

        HowToPlay => "相手の石を縦・横・斜めにはさめるマスに置き、はさんだ石を返します。置けないときはパスになり、どちらも置けなくなったとき石の多い方が勝ちです。",
            "Place a disc so that it traps a line of the other colour; the trapped discs turn over. A side with no move passes. When neither can move, the side with more discs wins.";
        HowToWipeOut => "ひとりで黒と白を交互に打ち、なるべく少ない手数で盤上を1色にします。",
            "You play black and white in turn. Leave one colour on the board in as few moves as you can.";
        HowToSolve => "コンピューターは最善の受けで応じます。最後まで打って勝てば正解です。",
            "The computer defends as well as possible. Play to the end and win.";

        OffBoard => "{0} は盤の外です。", "{0} is off the board.";
        Occupied => "{0} にはすでに石があります。", "{0} already holds a disc.";
        NoFlips => "{0} では石を返せません。", "{0} turns no disc over.";
        GameOver => "対局はすでに終わっています。", "The game is already over.";
        NeedlessPass => "置けるマスがあるのでパスできません。", "A side with a move cannot pass.";
        Unreadable => "「{0}」からを手として読めません。手は f5 のように書きます。", "No move can be read at \"{0}\". Moves are written like f5.";
        MissingNumber => "番号の図で {0} がないか、重複しています。", "In the numbered grid, {0} is missing or repeated.";
        WrongSize => "盤面は 8×8 マスです。黒は X、白は O、空きは . で書いてください。",
            "The board must be 8 by 8. Write X for black, O for white and . for an empty cell.";
        SeveralGames => "{0}局あります。1局だけ貼るか、ビルダーで選んでください。", "This holds {0} games. Paste one, or choose in the builder.";
        OwnStart => "この棋譜の開始局面は読めません。8×8 の GGF で保存してください。",
            "This game's own start position is not read. Save it as GGF, 8 by 8.";
    }
}

impl Message {
    pub fn side(color: Color, lang: Lang) -> &'static str {
        if color == Color::Black { Self::Black } else { Self::White }.text(lang)
    }

    /// A score in words that say whether it is exact.
    pub fn score(score: i32, is_exact: bool, lang: Lang) -> String {
        if is_exact { Self::Exact } else { Self::Estimate }.fill(lang, &[&signed(score)])
    }
}

pub fn signed(score: i32) -> String {
    concat(&[["−", "", "+"][(score.signum() + 1) as usize], &number(score.unsigned_abs())])
}

impl Explain for Fault {
    fn explain(self, lang: Lang) -> String {
        let (message, subject) = match self {
            Self::OffBoard(cell) => (Message::OffBoard, cell.name()),
            Self::Occupied(cell) => (Message::Occupied, cell.name()),
            Self::NoFlips(cell) => (Message::NoFlips, cell.name()),
            Self::Unreadable(symbol) => (Message::Unreadable, symbol.into()),
            Self::MissingNumber(nth) => (Message::MissingNumber, number(nth.into())),
            Self::GameOver => (Message::GameOver, String::new()),
            Self::NeedlessPass => (Message::NeedlessPass, String::new()),
            _ => (Message::WrongSize, String::new()),
        };
        message.fill(lang, &[&subject])
    }

    fn explain_text(error: TextError, lang: Lang) -> Option<String> {
        match error {
            TextError::SeveralGames { count } => Some(Message::SeveralGames.count(lang, &[count])),
            TextError::Form(Form::OwnStart) => Some(Message::OwnStart.text(lang).into()),
            _ => None,
        }
    }
}
