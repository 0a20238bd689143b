#include "camera.h"

#include <cglm/struct/quat.h>

static const pose home = {0, 1.05F};

void camera_reset(camera *c, double now, double duration)
{
    camera_turn(c, home, now, duration);
    tween_go(&c->zoom, 1, now, 0, duration);
}

void camera_turn(camera *c, pose to, double now, double duration)
{
    /* Spin the short way round. */
    float from = tween_value(&c->spin, now);
    float turn = remainderf(to.spin - from, 2 * GLM_PIf);
    float goal = remainderf(to.spin, 2 * GLM_PIf);
    tween_set(&c->spin, goal - turn);
    tween_go(&c->spin, goal, now, 0, duration);
    tween_go(&c->tilt, glm_clamp(to.tilt, 0, GLM_PIf), now, 0, duration);
    camera_end_tour(c, now);
}

void camera_zoom(camera *c, float factor, double now, double duration)
{
    tween_go(&c->zoom, glm_clamp(c->zoom.to * factor, 0.6F, 4), now, 0, duration);
}

void camera_face(camera *c, vec3s place, double now, double duration)
{
    bool at_pole = fabsf(place.z) > 0.999F;
    float spin = at_pole ? c->spin.to : -GLM_PI_2f - atan2f(place.y, place.x);
    camera_turn(c, (pose){spin, acosf(glm_clamp(place.z, -1, 1))}, now, duration);
}

void camera_face_far_side(camera *c, double now, double duration)
{
    camera_turn(c, (pose){c->spin.to + GLM_PIf, GLM_PIf - c->tilt.to}, now, duration);
}

void camera_tour(camera *c, vec3s axis, double now, double delay, double duration)
{
    c->tour_axis = axis;
    tween_set(&c->tour, 0);
    tween_go(&c->tour, 2 * GLM_PIf, now, delay, duration);
}

void camera_end_tour(camera *c, double now)
{
    if (c->tour.end > now + SHORT_MOTION)
        tween_go(&c->tour, tween_value(&c->tour, now) < GLM_PIf ? 0 : 2 * GLM_PIf, now, 0,
                 SHORT_MOTION);
}

pose camera_pose(const camera *c, double now)
{
    return (pose){tween_value(&c->spin, now), tween_value(&c->tilt, now)};
}

pose camera_goal(const camera *c)
{
    return (pose){c->spin.to, c->tilt.to};
}

mat3s camera_rotation(const camera *c, double now, float amount)
{
    pose at = camera_pose(c, now);
    versors turn = glms_quat_mul(glms_quatv(-at.tilt * amount, (vec3s){{1, 0, 0}}),
                                 glms_quatv(at.spin * amount, (vec3s){{0, 0, 1}}));
    if (tween_running(&c->tour, now))
        turn = glms_quat_mul(turn, glms_quatv(-tween_value(&c->tour, now) * amount, c->tour_axis));
    return glms_quat_mat3(turn);
}

bool camera_moving(const camera *c, double now)
{
    return tween_running(&c->spin, now) || tween_running(&c->tilt, now) ||
           tween_running(&c->zoom, now) || tween_running(&c->tour, now);
}
