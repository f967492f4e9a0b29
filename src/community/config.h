/* What a host can set of the community. */
#pragma once

typedef enum {
    REGISTRATION_OPEN,
    REGISTRATION_INVITE,
    REGISTRATION_OFF,
    REGISTRATIONS
} Registration;

typedef struct {
    Registration registration;
    int push_test_port; /* of 127.0.0.1, where a test stands in for a push service; or 0 */
} CommunityConfig;

const char *registration_name(Registration registration);
