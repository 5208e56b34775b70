<?php
// The blog owner's side of the tests. Run as: blog.php FOLDER install|list|bin
[, $folder, $command] = $argv;
define('WP_INSTALLING', $command === 'install');
require "$folder/site/wp-load.php";

function every(string $type): array {
    return get_posts(['post_type' => $type, 'post_status' => 'any', 'numberposts' => -1, 'orderby' => 'ID', 'order' => 'ASC']);
}

if ($command === 'install') {
    // An author, as the umpire of a club's blog would be: WordPress strips from his HTML what it does not allow.
    require ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install('The Club', 'owner', 'owner@example.org', false, '', wp_generate_password());
    wp_delete_post(1, true);
    $umpire = wp_insert_user(['user_login' => 'umpire', 'user_pass' => wp_generate_password(), 'role' => 'author']);
    echo WP_Application_Passwords::create_new_application_password($umpire, ['name' => 'Vedette'])[0];
} elseif ($command === 'bin') {
    wp_trash_post(every('post')[0]->ID);
} else {
    foreach (every('post') as $post) {
        $shown = preg_replace('/\s+/', ' ', apply_filters('the_content', $post->post_content));
        echo "post\t$post->post_status\t$post->post_date_gmt\t$post->post_title\t$shown\n";
    }
    foreach (every('attachment') as $picture) {
        echo "picture\t", wp_get_attachment_url($picture->ID), "\n";
    }
}
