# Sourced after tools.sh: the other browsers and the WordPress that the embedding tests run on.

# The tests that need WHAT say that they were skipped, too.
skip_without_apt() {
  has apt-get && return 1
  step "Skipping $1: it is installed here only from Debian's packages."
}

need_other_browsers() {
  local firefox='[ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || [ -d /Applications/Firefox.app ]'
  need_system "Firefox (or set FIREFOX to its path)" "$firefox" firefox-esr "--cask firefox"
  local webkit="has WebKitWebDriver && has xvfb-run && has xauth"
  eval "$webkit" || skip_without_apt "WebKit" || need_system "WebKit" "$webkit" "webkit2gtk-driver xvfb xauth"
}

has_wordpress() {
  local content=${MASUME_WORDPRESS:-/usr/share/wordpress}/wp-content
  [ -d "$content/themes/twentytwentyone" ] && [ -d "$content/themes/twentytwentythree" ] &&
    [ -f "$content/languages/ja.mo" ] && (PATH="$PATH:/usr/sbin" && has mariadbd) && has php &&
    php -r 'exit(count(array_diff(["mysqli", "dom", "mbstring", "zip"], get_loaded_extensions())));'
}

need_wordpress() {
  has_wordpress || skip_without_apt "WordPress" ||
    need_system "WordPress, PHP and MariaDB" has_wordpress "wordpress wordpress-l10n wordpress-theme-twentytwentyone \
wordpress-theme-twentytwentythree php-cli php-mysql php-xml php-mbstring php-zip mariadb-server"
}
