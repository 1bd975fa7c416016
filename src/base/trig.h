/* Sine, cosine and logarithm from + - * / alone. The C library's give different bits on
 * different processors, and one bit is enough to send a flock another way. */
#pragma once

float trig_sine(float radians);
float trig_cosine(float radians);
float trig_radians(float degrees);

/* The natural logarithm of a number above 0. */
float trig_logarithm(float value);
