fn main() {
    masume_web::dom::register(masume_web::games::ALL);
}
