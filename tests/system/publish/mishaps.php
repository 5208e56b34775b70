<?php
// A plug-in for the tests. It lets nothing out of WordPress, and brings about a mishap, once, if a file names it.

add_filter('pre_http_request', fn() => new WP_Error('blocked', 'The tests make no outside requests.'));
add_filter('pre_wp_mail', '__return_false');
add_filter('intermediate_image_sizes_advanced', '__return_empty_array');

function is_due(string $mishap): bool {
    return file_exists(ABSPATH . "../$mishap") && unlink(ABSPATH . "../$mishap");
}

function die_if_due(string $mishap): void {
    if (is_due($mishap)) {
        posix_kill(getmypid(), 9);
    }
}

add_action('rest_after_insert_attachment', fn() => die_if_due('die after picture'));
add_action('rest_after_insert_post', fn() => die_if_due('die after post'));
add_filter('rest_pre_insert_post', function ($post) {
    die_if_due('die before post');
    return $post;
});

if (PHP_SAPI === 'cli-server') {
    file_put_contents(ABSPATH . '../requests', "$_SERVER[REQUEST_METHOD] $_SERVER[REQUEST_URI]\n", FILE_APPEND);
    if (file_exists(ABSPATH . '../notices')) {
        echo "<b>Notice</b>: Undefined index [0] of {\"a\"} in plugin.php on line 3<br />\n";
    }
    foreach (['busy for a moment' => 1, 'busy for an hour' => 3600] as $mishap => $seconds) {
        if ($_SERVER['REQUEST_METHOD'] === 'POST' && is_due($mishap)) {
            header("Retry-After: $seconds", true, 429);
            exit('<h1>Slow down</h1>');
        }
    }
    if (is_due('redirect')) {
        header('Location: ' . WP_HOME . '/index.php?elsewhere', true, 307);
        exit;
    }
}
