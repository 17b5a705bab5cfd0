fn main() {
    masume_web::dom::register(const { &[&masume_web::games::lights_out::GAME] });
}
