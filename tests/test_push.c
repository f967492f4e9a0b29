/* Web Push's encryption, and the check of where it may be sent. Nothing here opens a socket. */
#include "community/push/encryption.h"
#include "community/push/endpoint.h"
#include "support/test.h"

/* From section 5 and appendix A of RFC 8291. */
#define RECEIVER \
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
#define SENDER \
    "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8"
#define AUTH "BTBZMqHH6r4Tts7J_aSIgg"

TEST(the_example_of_rfc_8291_comes_out_byte_for_byte) {
    PushReceiver receiver;
    PushKey key;
    uint8_t salt[PUSH_SALT_BYTES];
    Text body = {0};
    Text written = {0};
    require(push_receiver_read(&receiver, RECEIVER, AUTH));
    require(base64url_read(SENDER, key.point, sizeof key.point));
    require(base64url_read("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw", key.scalar,
                           sizeof key.scalar));
    require(base64url_read("DGv6ra1nlYgDCS1FRnbzlw", salt, sizeof salt));
    require(
        push_encrypt(&receiver, &key, salt, "When I grow up, I want to be a watermelon", &body));
    base64url_add(&written, body.chars, body.length);
    assert_string_equal(
        written.chars,
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWA"
        "mS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxs"
        "j_Qulcy4a-fN");
    text_destroy(&body);
    text_destroy(&written);
}

TEST(a_key_must_be_whole_and_on_the_curve) {
    PushReceiver receiver;
    char bent[] = RECEIVER;
    bent[20] = 'A';
    assert_true(push_receiver_read(&receiver, RECEIVER "=", AUTH "=="));
    assert_false(push_receiver_read(&receiver, bent, AUTH));
    assert_false(push_receiver_read(&receiver, AUTH, AUTH));
    assert_false(push_receiver_read(&receiver, RECEIVER, AUTH "AAAA"));
    assert_false(push_receiver_read(&receiver, RECEIVER, ""));
}

TEST(only_the_known_services_are_allowed) {
    static const char *const allowed[][2] = {
        {"https://fcm.googleapis.com/fcm/send/a:B_c-1", "https://fcm.googleapis.com"},
        {"https://updates.push.services.mozilla.com/wpush/v2/a=",
         "https://updates.push.services.mozilla.com"},
        {"https://web.push.apple.com/a", "https://web.push.apple.com"},
        {"https://wns2-a.notify.windows.com/w/?token=a%2b", "https://wns2-a.notify.windows.com"}};
    static const char *const refused[] = {"",
                                          "https://",
                                          "https://push.invalid/a",
                                          "http://fcm.googleapis.com/a",
                                          "https://fcm.googleapis.com",
                                          "https://fcm.googleapis.com:8443/a",
                                          "https://fcm.googleapis.com.push.invalid/a",
                                          "https://fcm.googleapis.com@push.invalid/a",
                                          "https://fcm.googleapis.com\\@push.invalid/a",
                                          "https://push.invalid#.push.apple.com/a",
                                          "https://push.invalid/.push.apple.com/a",
                                          "https://notfcm.googleapis.com/a",
                                          "https://.push.apple.com/a",
                                          "https://webpush.apple.com/a",
                                          "https://fcm.googleapis.com/a\r\nHost: push.invalid",
                                          "https://fcm.googleapis.com/a b",
                                          "https://127.0.0.1:8000/a",
                                          "http://127.0.0.1:80001/a",
                                          "http://127.0.0.1:8001/a",
                                          "http://127.0.0.1:8000@push.invalid/a"};
    char origin[ENDPOINT_ORIGIN_SIZE];
    for (int i = 0; i < COUNT_OF(allowed); i++) {
        assert_true(endpoint_is_allowed(allowed[i][0], 0, origin));
        assert_string_equal(origin, allowed[i][1]);
    }
    for (int i = 0; i < COUNT_OF(refused); i++)
        if (endpoint_is_allowed(refused[i], 8000, origin))
            fail_with("%s was allowed", refused[i]);
    assert_true(endpoint_is_allowed("http://127.0.0.1:8000/a", 8000, origin));
    assert_false(endpoint_is_allowed("http://127.0.0.1:8000/a", 0, origin));
    assert_false(endpoint_is_allowed("http://127.0.0.1:0/a", 0, origin));
}

RUN(CASE(the_example_of_rfc_8291_comes_out_byte_for_byte),
    CASE(a_key_must_be_whole_and_on_the_curve), CASE(only_the_known_services_are_allowed))
