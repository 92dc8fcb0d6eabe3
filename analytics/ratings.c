#include "analytics/ratings.h"

#include "analytics/cholesky.h"
#include "base/memory.h"

#include <math.h>

#define ELO_PER_STRENGTH (400 / M_LN10)
#define TOLERANCE 1e-7
#define WEIGHT_MIN 1e-8
enum { STEPS_MAX = 200 };

/* Two players who have met. */
typedef struct {
    const HeadToHead *results;
    size_t first; /* Places in the Field. */
    size_t second;
    double games; /* These two include the prior. */
    double points;
} Link;

/* The players who have games. A strength is a rating in natural units: the log of the odds. */
typedef struct {
    size_t size;
    size_t *players;
    double *strengths;
    Link *links;
    size_t link_count;
    double *factor; /* Of the information matrix, at `strengths`. */
} Field;

static size_t place_player(Field *field, size_t *places, int player) {
    if (!places[player]) {
        field->players[field->size++] = (size_t)player;
        places[player] = field->size;
    }
    return places[player] - 1;
}

static Field field_of(const HeadToHead *results, size_t result_count, size_t player_count) {
    Field field = {.players = memory_new(player_count, sizeof *field.players),
                   .strengths = memory_new(player_count, sizeof *field.strengths),
                   .links = memory_new(result_count, sizeof *field.links),
                   .factor = memory_new(player_count * player_count, sizeof *field.factor)};
    size_t *places = memory_new(player_count, sizeof *places);
    for (const HeadToHead *each = results; each < results + result_count; each++) {
        if (!head_to_head_games(each)) continue;
        Link *link = &field.links[field.link_count++];
        link->results = each;
        link->first = place_player(&field, places, each->first);
        link->second = place_player(&field, places, each->second);
        link->games = (double)head_to_head_games(each);
        link->points = (double)each->wins + (double)each->draws / 2;
    }
    free(places);
    return field;
}

static void field_free(Field *field) {
    free(field->players);
    free(field->strengths);
    free(field->links);
    free(field->factor);
}

static void add_reach(uint8_t *restrict row, const uint8_t *restrict other, size_t size) {
    for (size_t i = 0; i < size; i++) row[i] |= other[i];
}

/* Labels each player with the first of its group: those who can be reached from one another by
 * steps from a player to one that it has scored against. The caller frees. */
static size_t *find_groups(const Field *field) {
    size_t size = field->size;
    uint8_t *reaches = memory_new(size * size, 1);
    for (const Link *link = field->links; link < field->links + field->link_count; link++) {
        reaches[link->first * size + link->second] |= link->points > 0;
        reaches[link->second * size + link->first] |= link->points < link->games;
    }
    for (size_t via = 0; via < size; via++)
        for (size_t from = 0; from < size; from++)
            if (from != via && reaches[from * size + via])
                add_reach(&reaches[from * size], &reaches[via * size], size);
    size_t *groups = memory_new(size, sizeof *groups);
    for (size_t i = 0; i < size; i++)
        while (groups[i] < i && !(reaches[i * size + groups[i]] && reaches[groups[i] * size + i]))
            groups[i]++;
    free(reaches);
    return groups;
}

/* Between two groups every game went one way, and the fit would push them apart for ever. So the
 * links that leave a group share one imagined draw, and all other results are taken as they are. */
static void add_prior(Field *field) {
    size_t *groups = find_groups(field);
    double *crossings = memory_new(field->size, sizeof *crossings);
    Link *end = field->links + field->link_count;
    for (const Link *link = field->links; link < end; link++) {
        if (groups[link->first] == groups[link->second]) continue;
        crossings[groups[link->first]]++;
        crossings[groups[link->second]]++;
    }
    for (Link *link = field->links; link < end; link++) {
        if (groups[link->first] == groups[link->second]) continue;
        double draws = 1 / fmax(crossings[groups[link->first]], crossings[groups[link->second]]);
        link->games += draws;
        link->points += draws / 2;
    }
    free(crossings);
    free(groups);
}

/* With the prior in place, every link can be walked both ways. */
static bool is_one_group(const Field *field) {
    size_t *groups = find_groups(field);
    bool one = true;
    for (size_t i = 0; i < field->size; i++) one &= groups[i] == 0;
    free(groups);
    return one;
}

static double lead(const Link *link, const double *strengths) {
    return strengths[link->first] - strengths[link->second];
}

static double expected_score(const Link *link, const double *strengths) {
    return 1 / (1 + exp(-lead(link, strengths)));
}

/* After moving `share` of the way along `step`. */
static double log_likelihood(const Field *field, const double *step, double share) {
    double sum = 0;
    for (const Link *link = field->links; link < field->links + field->link_count; link++) {
        double x = lead(link, field->strengths) + share * lead(link, step);
        sum += link->points * x - link->games * (fmax(x, 0) + log1p(exp(-fabs(x))));
    }
    return sum;
}

/* Newton's step from the present strengths. */
static bool find_step(Field *field, double *step) {
    size_t size = field->size;
    double *information = memset(field->factor, 0, size * size * sizeof *information);
    memset(step, 0, size * sizeof *step);
    for (const Link *link = field->links; link < field->links + field->link_count; link++) {
        double expected = expected_score(link, field->strengths);
        double surplus = link->points - link->games * expected;
        /* A step that overshoots can round an expected score to 1, which would cut the link. */
        double weight = link->games * expected * (1 - expected) + WEIGHT_MIN;
        step[link->first] += surplus;
        step[link->second] -= surplus;
        information[link->first * size + link->first] += weight;
        information[link->second * size + link->second] += weight;
        information[link->first * size + link->second] -= weight;
        information[link->second * size + link->first] -= weight;
    }
    /* Results fix only differences. This holds the first player still and changes none of them. */
    information[0] *= 2;
    if (!cholesky_factor(information, size)) return false;
    cholesky_solve(field->factor, size, step, 1);
    return true;
}

/* A step that moves no lead by more than 1 always raises the likelihood; a longer one may not. */
static double safe_share(const Field *field, const double *step, double longest) {
    if (longest <= 1) return 1;
    double before = log_likelihood(field, step, 0);
    double share = 1;
    while (share * longest > 1 && log_likelihood(field, step, share) < before) share /= 2;
    return share;
}

static bool find_strengths(Field *field) {
    double *step = memory_new(field->size, sizeof *step);
    bool found = false;
    for (int taken = 0; !found && taken < STEPS_MAX && find_step(field, step); taken++) {
        double longest = 0;
        for (size_t i = 0; i < field->link_count; i++) {
            double length = fabs(lead(&field->links[i], step));
            if (length > longest) longest = length;
        }
        double share = safe_share(field, step, longest);
        for (size_t i = 0; i < field->size; i++) field->strengths[i] += share * step[i];
        found = longest < TOLERANCE;
    }
    free(step);
    return found;
}

/* The variance of a link's points, measured over whole pairs where it has them. Results that show
 * no spread are given that of independent games without draws. */
static double points_variance(const Link *link, double expected) {
    Sample sample = head_to_head_sample(link->results);
    if (!sample_has_spread(&sample)) return link->games * expected * (1 - expected);
    double count = 0;
    double squares = 0;
    for (int i = 0; i < sample.cells; i++) {
        double miss = sample_score(&sample, i) - expected;
        count += (double)sample.counts[i];
        squares += (double)sample.counts[i] * miss * miss;
    }
    return link->games * sample_unit_games(&sample) * squares / count;
}

/* The variance of each strength less the mean of all (the sandwich estimate). The caller frees. */
static double *strength_variances(const Field *field) {
    size_t size = field->size;
    /* Row i becomes what one more point for player i does to each of them. */
    double *effects = memory_new(size * size, sizeof *effects);
    for (size_t i = 0; i < size; i++)
        for (size_t k = 0; k < size; k++) effects[i * size + k] = (i == k) - 1 / (double)size;
    cholesky_solve(field->factor, size, effects, size);

    double *variances = memory_new(size, sizeof *variances);
    for (const Link *link = field->links; link < field->links + field->link_count; link++) {
        double variance = points_variance(link, expected_score(link, field->strengths));
        const double *gain = &effects[link->first * size];
        const double *loss = &effects[link->second * size];
        for (size_t k = 0; k < size; k++)
            variances[k] += variance * (gain[k] - loss[k]) * (gain[k] - loss[k]);
    }
    free(effects);
    return variances;
}

static bool has_enough_results(const Field *field) {
    if (field->link_count != 1) return field->link_count > 1;
    Sample sample = head_to_head_sample(field->links[0].results);
    return sample_has_spread(&sample);
}

static void write_ratings(const Field *field, Rating *ratings) {
    double *variances = strength_variances(field);
    double mean = 0;
    for (size_t i = 0; i < field->size; i++) mean += field->strengths[i] / (double)field->size;
    for (size_t i = 0; i < field->size; i++)
        ratings[field->players[i]] = (Rating){ELO_PER_STRENGTH * (field->strengths[i] - mean),
                                              ELO_PER_STRENGTH * ELO_Z95 * sqrt(variances[i])};
    free(variances);
}

void ratings_fit(const HeadToHead *results, size_t result_count, Rating *ratings,
                 size_t player_count) {
    for (size_t i = 0; i < player_count; i++) ratings[i] = (Rating){NAN, NAN};
    Field field = field_of(results, result_count, player_count);
    if (has_enough_results(&field)) {
        add_prior(&field);
        if (is_one_group(&field) && find_strengths(&field)) write_ratings(&field, ratings);
    }
    field_free(&field);
}
