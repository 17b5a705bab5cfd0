fn main() {
    masume_web::dom::register(const { &[&masume_web::games::reversi::GAME] });
}
